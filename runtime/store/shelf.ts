import { randomUUID } from 'node:crypto'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import { isRecord } from '../core/schema.ts'
import type { StoredEntry } from './entry.ts'
import { orNone, readText } from './files.ts'
import { History, MAX_VERSIONS, type Version } from './history.ts'
import type { Journal } from './journal.ts'
import type { Layout } from './layout.ts'
import type { Migration } from './migrations/migration.ts'
import { notesIn } from './other-keys.ts'
import { RecordReader, folderStamp } from './record-reader.ts'
import { type ToolRecord, recordText } from './record.ts'

export interface DeletedTool extends Version {
  /** Tells it from other deleted tools of the same name. */
  readonly key: string
  readonly name: string
  readonly deletedAt: string
}

/** The tools of one location, with their histories. The methods that write must run inside `Store.locked`. */
export class Shelf {
  readonly workspace: string | undefined
  readonly #layout: Layout
  readonly #journal: Journal
  readonly #migrations: readonly Migration[]
  readonly #reader: RecordReader

  constructor(layout: Layout, journal: Journal, migrations: readonly Migration[]) {
    this.workspace = layout.workspace
    this.#layout = layout
    this.#journal = journal
    this.#migrations = migrations
    this.#reader = new RecordReader(layout)
  }

  /** What is on disk now, and what a migration has yet to bring in. It never throws or writes. */
  entries(): StoredEntry[] {
    const own = this.#reader.read()
    const pending = this.#migrations.flatMap((migration) => migration.pending?.() ?? [])
    return [...own, ...pending.filter(({ name }) => !own.some((entry) => entry.name === name))]
  }

  /** A tool's earlier versions, the newest first. */
  versions(name: string): Version[] {
    const history = this.#historyOf(name)
    return history.numbers().map((number) => history.read(number))
  }

  deleted(): DeletedTool[] {
    return orNone(() => this.#layout.deleted()).flatMap(({ key, name, time, folder }) => {
      const history = new History(folder, name, this.#journal)
      const [newest] = orNone(() => history.numbers())
      return newest ? { ...history.read(newest), key, name, deletedAt: new Date(time).toISOString() } : []
    })
  }

  /** Changes with every write of a plugin, and costs two stats. An edit by hand may leave it as it is. */
  stamp(): string {
    return `${folderStamp(this.#layout.folder)} ${folderStamp(this.#layout.deletedFolder)}`
  }

  /** Whether the entry is a record of this shelf, or will be one after a migration. */
  owns({ name, file }: StoredEntry): boolean {
    return file === this.#layout.record(name)
  }

  get needsMigration(): boolean {
    return orNone(() => this.#migrations.filter((migration) => migration.isDue())).length > 0
  }

  /** Every write starts with this. An undo leaves its work in place. */
  migrate(): void {
    this.#layout.markWorkspace()
    for (const migration of this.#migrations) if (migration.isDue()) migration.run()
  }

  /** Stores a new tool or a new version. To rename or move a tool, say where it was: its history comes along. */
  put(tool: ToolRecord, was: { shelf: Shelf; name: string } = { shelf: this, name: tool.name }): void {
    for (const shelf of new Set([this, was.shelf])) shelf.migrate()
    const [file, oldFile] = [this.#layout.record(tool.name), was.shelf.#layout.record(was.name)]
    const oldHistory = was.shelf.#historyOf(was.name)
    const isReplacing = existsSync(oldFile)
    if (isReplacing) oldHistory.keep(oldFile)
    if (!existsSync(file)) this.#retire(tool.name)
    this.#journal.write(file, recordText({ id: randomUUID(), ...tool, ...notesInFile(oldFile) }))
    if (!isReplacing || file === oldFile) return
    this.#journal.move(oldHistory.folder, this.#layout.history(tool.name))
    this.#journal.write(oldFile, undefined)
  }

  /** Stores a change to a tool's switch or sample, which makes no version. */
  putState(tool: ToolRecord): void {
    this.migrate()
    const file = this.#layout.record(tool.name)
    this.#journal.write(file, recordText({ ...tool, ...notesInFile(file) }))
  }

  remove(name: string): void {
    this.migrate()
    this.#historyOf(name).keep(this.#layout.record(name), MAX_VERSIONS + 1)
    this.#retire(name)
    this.#journal.write(this.#layout.record(name), undefined)
  }

  /** Brings a deleted tool back with its history, under a name that is free. */
  revive({ key, name: oldName, number, tool, error }: DeletedTool, name: string): void {
    this.migrate()
    const deleted = new History(this.#deletedFolder(key), oldName, this.#journal)
    const isAsItWas = name === oldName || error !== undefined
    const content = isAsItWas
      ? readFileSync(deleted.fileOf(number))
      : recordText({ ...tool, name, ...notesInFile(deleted.fileOf(number)) })
    this.#retire(name)
    this.#journal.write(this.#layout.record(name), content)
    this.#journal.move(deleted.folder, this.#layout.history(name))
    this.#journal.write(this.#historyOf(name).fileOf(number), undefined)
  }

  /** This cannot be undone. */
  erase({ key }: DeletedTool): void {
    rmSync(this.#deletedFolder(key), { recursive: true })
  }

  /** Takes over all of another shelf, histories and deleted tools included. No name may be on both. */
  adopt(other: Shelf): void {
    for (const shelf of [this, other]) shelf.migrate()
    for (const { name, file } of other.entries().filter((entry) => other.owns(entry))) {
      const history = other.#historyOf(name)
      this.#retire(name)
      if (history.exists) this.#journal.move(history.folder, this.#layout.history(name))
      this.#journal.move(file, this.#layout.record(name))
    }
    for (const { name, time, folder } of other.#layout.deleted())
      this.#journal.move(folder, this.#layout.newDeleted(name, time))
  }

  distrustTimes(): void {
    this.#reader.distrustTimes()
  }

  #historyOf(name: string): History {
    return new History(this.#layout.history(name), name, this.#journal)
  }

  /** Files a name's history among the deleted. A record that was removed by hand leaves one behind, too. */
  #retire(name: string): void {
    const history = this.#historyOf(name)
    if (history.exists) this.#journal.move(history.folder, this.#layout.newDeleted(name, Date.now()))
  }

  #deletedFolder(key: string): string {
    const found = this.#layout.deleted().find((candidate) => candidate.key === key)
    if (!found) throw new Error(`There is no deleted tool ${key}.`)
    return found.folder
  }
}

/** A record that is missing or does not parse has none. */
function notesInFile(file: string): object {
  const [fields] = orNone<unknown>(() => [JSON.parse(readText(file))])
  return isRecord(fields) ? notesIn(fields) : {}
}
