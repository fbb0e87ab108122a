import { hash } from 'node:crypto'
import { existsSync, realpathSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { StoredEntry } from './entry.ts'
import { namesIn, readText } from './files.ts'
import { withLock } from './lock.ts'
import { originalGlobalTools, originalWorkspaceTools } from './original.ts'
import { IMPORT_MARK, Shelf, WORKSPACE_MARK } from './shelf.ts'

const FOLDER = 'custom-tools'

/** The custom tools of one DSH home. Opening and reading write nothing. */
export class Store {
  readonly home: string
  readonly global: Shelf
  readonly #workspaces = new Map<string, Shelf>()

  private constructor(home: string, global: Shelf) {
    this.home = home
    this.global = global
  }

  /** `settingsFile` is where the original plugin kept its global tools. */
  static async open(home: string, settingsFile: string = join(home, 'settings.yaml')): Promise<Store> {
    const folder = join(home, FOLDER, 'global')
    const originals = existsSync(join(folder, IMPORT_MARK)) ? undefined : await originalGlobalTools(settingsFile)
    return new Store(home, new Shelf(folder, undefined, originals))
  }

  /** A workspace's shelf, by any path that leads to it, or the global one. */
  shelf(workspace: string | undefined): Shelf {
    if (workspace === undefined) return this.global
    const path = realPath(workspace)
    let shelf = this.#workspaces.get(path)
    if (!shelf) {
      const key = hash('sha256', path).slice(0, 16)
      const originals = originalWorkspaceTools(join(this.home, 'workspace-tools', `${key}.json`))
      shelf = new Shelf(join(this.home, FOLDER, 'workspaces', key), path, originals)
      this.#workspaces.set(path, shelf)
    }
    return shelf
  }

  /** Those that were ever written to, and those opened in this process. */
  workspaceShelves(): Shelf[] {
    const folder = join(this.home, FOLDER, 'workspaces')
    for (const key of orNone(() => namesIn(folder)))
      orNone(() => [this.shelf(readText(join(folder, key, WORKSPACE_MARK)))])
    return [...this.#workspaces.values()]
  }

  /** Runs a synchronous read, check and write as one step among all processes. */
  locked<Result>(change: () => Result): Promise<Result> {
    return withLock(join(this.home, FOLDER, '.lock'), () => {
      for (const shelf of [this.global, ...this.#workspaces.values()]) shelf.dropCache()
      return change()
    }).catch((cause: NodeJS.ErrnoException) => {
      if (!cause.syscall) throw cause
      const remedy = `Check that ${join(this.home, FOLDER)} is a folder that you can write, on a disk with free space.`
      throw new Error(`The custom tools could not be written (${cause.message}). ${remedy}`, { cause })
    })
  }
}

/** The workspace's tools, then the global ones, damaged records and the original plugin's included. Writes nothing. */
export async function listStoredTools(home: string, workspace?: string): Promise<StoredEntry[]> {
  const store = await Store.open(home)
  return [...(workspace === undefined ? [] : store.shelf(workspace).entries()), ...store.global.entries()]
}

/** A workspace that was deleted or unmounted keeps its tools. */
function realPath(path: string): string {
  return orNone(() => [realpathSync(path)])[0] ?? resolve(path)
}

function orNone<Item>(read: () => Item[]): Item[] {
  try {
    return read()
  } catch {
    return []
  }
}
