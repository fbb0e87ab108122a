import { hash } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { ConfigStates } from './config-states.ts'
import type { StoredEntry } from './entry.ts'
import { namesIn, orNone, readText } from './files.ts'
import { Journal, type Undo } from './journal.ts'
import { Layout, WORKSPACE_MARK } from './layout.ts'
import { withLock } from './lock.ts'
import type { Migration } from './migrations/migration.ts'
import { fromOriginalSettings, fromOriginalWorkspace } from './migrations/original.ts'
import { fromVersion1 } from './migrations/version-1.ts'
import { Shelf } from './shelf.ts'

const FOLDER = 'custom-tools'

/** The custom tools of one DSH home. Opening and reading write nothing. */
export class Store {
  readonly home: string
  readonly global: Shelf
  readonly configStates: ConfigStates
  readonly #journal = new Journal()
  readonly #workspaces = new Map<string, Shelf>()
  /** For each spelling of a workspace's path, the one that its tools are filed under. */
  readonly #filedPaths = new Map<string, string>()
  /** The path that each folder under `workspaces/` stands for. It never changes. */
  readonly #marks = new Map<string, string>()

  private constructor(home: string, global: Layout, imports: Migration[]) {
    this.home = home
    this.global = this.#shelfOf(global, imports)
    this.configStates = new ConfigStates(join(global.folder, '.config-tools'), this.#journal)
  }

  /** `settingsFile` is where the original plugin kept its global tools. */
  static async open(home: string, settingsFile: string = join(home, 'settings.yaml')): Promise<Store> {
    const global = new Layout(join(home, FOLDER, 'global'), undefined)
    return new Store(home, global, await fromOriginalSettings(global, settingsFile))
  }

  /** A workspace's shelf, by any path that leads to it, or the global one. */
  shelf(workspace: string | undefined): Shelf {
    if (workspace === undefined) return this.global
    const known = this.#workspaces.get(workspace)
    if (known) return known
    const spelling = realPath(workspace, realpathSync)
    const path = this.#filedPaths.get(spelling) ?? this.#filedPath(spelling)
    this.#filedPaths.set(spelling, path)
    let shelf = this.#workspaces.get(path)
    if (!shelf) {
      const layout = new Layout(this.#folderOf(path), path)
      shelf = this.#shelfOf(layout, fromOriginalWorkspace(layout, this.#originalsFileOf(path)))
      this.#workspaces.set(path, shelf)
    }
    return shelf
  }

  /** Those that were ever written to, and those opened in this process. */
  workspaceShelves(): Shelf[] {
    for (const path of this.#writtenPaths()) orNone(() => [this.shelf(path)])
    return [...this.#workspaces.values()]
  }

  /** Runs a synchronous read, check and write as one step among all processes. */
  locked<Result>(change: () => Result): Promise<Result> {
    return withLock(join(this.home, FOLDER, '.lock'), () => {
      for (const shelf of [this.global, ...this.#workspaces.values()]) shelf.distrustTimes()
      return change()
    }).catch((cause: NodeJS.ErrnoException) => {
      if (!cause.syscall) throw cause
      const remedy = `Check that ${join(this.home, FOLDER)} is a folder that you can write, on a disk with free space, and that no other program holds its files open.`
      throw new Error(`The custom tools could not be written (${cause.message}). ${remedy}`, { cause })
    })
  }

  /** Inside `locked`: runs `change` whole or not at all, and gives what takes it back, to call inside `locked` too. */
  undoable<Result>(change: () => Result): { result: Result; undo: Undo } {
    return this.#journal.record(change)
  }

  #shelfOf(layout: Layout, imports: Migration[]): Shelf {
    return new Shelf(layout, this.#journal, [...imports, fromVersion1(layout)])
  }

  /**
   * Windows and macOS take a path in any letter case. New tools are filed under the file system's own spelling, and
   * those that are filed under another stay there.
   */
  #filedPath(spelling: string): string {
    const canonical = canonicalPath(spelling)
    const hasTools = (path: string): boolean =>
      existsSync(this.#folderOf(path)) || existsSync(this.#originalsFileOf(path))
    return (
      [spelling, canonical].find(hasTools) ??
      this.#writtenPaths().find((path) => canonicalPath(path) === canonical) ??
      canonical
    )
  }

  #writtenPaths(): string[] {
    const folder = join(this.home, FOLDER, 'workspaces')
    return orNone(() => namesIn(folder)).flatMap((key) => {
      const path = this.#marks.get(key) ?? orNone(() => [readText(join(folder, key, WORKSPACE_MARK))])[0]
      if (path !== undefined) this.#marks.set(key, path)
      return path ?? []
    })
  }

  #folderOf(path: string): string {
    return join(this.home, FOLDER, 'workspaces', keyOf(path))
  }

  #originalsFileOf(path: string): string {
    return join(this.home, 'workspace-tools', `${keyOf(path)}.json`)
  }
}

/** The workspace's tools, then the global ones, damaged records and the original plugin's included. Writes nothing. */
export async function listStoredTools(home: string, workspace?: string): Promise<StoredEntry[]> {
  const store = await Store.open(home)
  return [...(workspace === undefined ? [] : store.shelf(workspace).entries()), ...store.global.entries()]
}

function keyOf(path: string): string {
  return hash('sha256', path).slice(0, 16)
}

function canonicalPath(path: string): string {
  return realPath(path, realpathSync.native)
}

/** A workspace that was deleted or unmounted keeps its tools. */
function realPath(path: string, followLinks: (path: string) => string): string {
  return orNone(() => [followLinks(path)])[0] ?? resolve(path)
}
