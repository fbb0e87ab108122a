import { existsSync, readFileSync, rmSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { type StoredEntry, readEntry } from './entry.ts'
import { moveDurably, namesIn, readText, writeAtomically } from './files.ts'
import type { Originals } from './original.ts'
import { type ToolRecord, recordText } from './record.ts'

/** Its presence says that the original plugin's tools were copied in, so that a deleted one stays deleted. */
export const IMPORT_MARK = '.imported'
/** Holds the path that a workspace's folder stands for. */
export const WORKSPACE_MARK = '.workspace'

/** The tools of one location, a file each. The methods that write must run inside `Store.locked`. */
export class Shelf {
  readonly workspace: string | undefined
  readonly #folder: string
  readonly #previousFolder: string
  readonly #cache = new Map<string, { stamp: string; entry: StoredEntry }>()
  #originals: Originals | undefined

  constructor(folder: string, workspace: string | undefined, originals: Originals | undefined) {
    this.workspace = workspace
    this.#folder = folder
    this.#previousFolder = join(folder, 'previous')
    this.#originals = originals
  }

  /** What is on disk now, with those of the original plugin that are not imported yet. It never throws or writes. */
  entries(): StoredEntry[] {
    const own = this.#scan(this.#folder)
    const { file = '', records = [], error } = this.#pendingOriginals() ?? {}
    if (error) return [...own, this.#unreadable(file, error)]
    const pending = [...records]
      .filter(([name]) => !own.some((entry) => entry.name === name))
      .map(([name, text]) => readEntry({ name, workspace: this.workspace, file }, () => text))
    return [...own, ...pending]
  }

  /** The last version of each tool that was replaced or removed. */
  previous(): StoredEntry[] {
    return this.#scan(this.#previousFolder)
  }

  get needsImport(): boolean {
    return Boolean(this.#pendingOriginals()?.records.size)
  }

  /** Safe to repeat after a crash: the mark comes last, and every other write comes after it. */
  importOriginals(): void {
    if (!this.needsImport) return
    for (const [name, text] of this.#originals?.records ?? []) {
      if (!existsSync(this.#file(name))) this.#write(this.#file(name), text)
    }
    this.#write(join(this.#folder, IMPORT_MARK), `${this.#originals?.file}\n`)
  }

  /** Without `keepPrevious`, as for a switch on or off, the version to restore stays what it was. */
  put(tool: ToolRecord, keepPrevious: boolean = true): void {
    this.importOriginals()
    const file = this.#file(tool.name)
    if (keepPrevious && existsSync(file)) this.#write(this.#file(tool.name, this.#previousFolder), readFileSync(file))
    this.#write(file, recordText(tool))
  }

  remove(name: string): void {
    this.importOriginals()
    moveDurably(this.#file(name), this.#file(name, this.#previousFolder))
  }

  /** Swaps a tool with its last version, byte for byte, so that restoring can be undone too. */
  restore(name: string): void {
    const [file, previous] = [this.#file(name), this.#file(name, this.#previousFolder)]
    if (!existsSync(file)) return moveDurably(previous, file)
    const restored = readFileSync(previous)
    this.#write(previous, readFileSync(file))
    this.#write(file, restored)
  }

  discardPrevious(name: string): void {
    rmSync(this.#file(name, this.#previousFolder), { force: true })
  }

  /** Whether the entry is a file of this shelf, or will be one after the import. */
  owns({ name, file }: StoredEntry): boolean {
    return file === this.#file(name) || (this.#pendingOriginals()?.records.has(name) ?? false)
  }

  /** File times are too coarse to decide a write on. */
  dropCache(): void {
    this.#cache.clear()
  }

  #file(name: string, folder: string = this.#folder): string {
    return join(folder, basename(`${name}.json`))
  }

  #write(file: string, content: string | Uint8Array): void {
    const mark = join(this.#folder, WORKSPACE_MARK)
    if (this.workspace !== undefined && !existsSync(mark)) writeAtomically(mark, this.workspace)
    writeAtomically(file, content)
  }

  #pendingOriginals(): Originals | undefined {
    if (this.#originals && existsSync(join(this.#folder, IMPORT_MARK))) this.#originals = undefined
    return this.#originals
  }

  #scan(folder: string): StoredEntry[] {
    try {
      return namesIn(folder).flatMap((file) => (/^[^.].*\.json$/.test(file) ? this.#read(join(folder, file)) : []))
    } catch (error) {
      return [this.#unreadable(folder, error)]
    }
  }

  #read(file: string): StoredEntry | [] {
    try {
      const stats = statSync(file, { throwIfNoEntry: false })
      if (!stats) return []
      if (!stats.isFile()) throw new Error('it is not a file.')
      const stamp = `${stats.ino} ${stats.size} ${stats.ctimeMs}`
      const cached = this.#cache.get(file)
      if (cached?.stamp === stamp) return cached.entry
      const entry = readEntry({ name: basename(file, '.json'), workspace: this.workspace, file }, () => readText(file))
      this.#cache.set(file, { stamp, entry })
      return entry
    } catch (error) {
      return this.#unreadable(file, error)
    }
  }

  #unreadable(file: string, error: unknown): StoredEntry {
    return readEntry({ name: basename(file, '.json'), workspace: this.workspace, file }, () => {
      throw error
    })
  }
}
