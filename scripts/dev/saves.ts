// Notices when an author saves a file.
import { type FSWatcher, existsSync, readdirSync, statSync, watch } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout } from 'node:timers/promises'

/** An editor may save in several steps. */
const QUIET_MS = 20
/** Some file systems, such as a Windows drive under WSL, send no events. */
const POLL_MS = 1000
/** Built and installed files, and what editors keep beside an open file. */
const IGNORED = /^(node_modules|lib|\..*|.*~|#.*#|\d+|.*\.(tgz|tmp|swp)|.*___jb_\w+___)$/

export class Saves implements Disposable {
  readonly #folders = new Set<string>()
  readonly #files = new Set<string>()
  readonly #seen = new Map<string, string>()
  readonly #watchers = new Map<string, FSWatcher>()
  #wake: (() => void) | undefined

  /** Watches more: folders with all that is in them, and single files. As they are now, they count as seen. */
  add(folders: readonly string[], files: readonly string[] = []): void {
    const newFolders = folders.filter((folder) => !this.#folders.has(folder))
    const newFiles = files.filter((file) => !this.#files.has(file) && !this.#seen.has(file))
    for (const folder of newFolders) this.#folders.add(folder)
    for (const file of newFiles) this.#files.add(file)
    this.markSeen([...newFolders.flatMap((folder) => this.#filesIn(folder)), ...newFiles])
  }

  /** For files that the kit or the tool wrote. */
  markSeen(files: readonly string[]): void {
    for (const file of files) {
      const stamp = stampOf(file)
      if (stamp === undefined) this.#seen.delete(file)
      else this.#seen.set(file, stamp)
    }
  }

  /** The files that were changed, added or deleted since they were last seen. */
  changed(): string[] {
    for (const file of this.#files) this.#watch(dirname(file))
    const present = [...this.#folders].flatMap((folder) => this.#filesIn(folder))
    return [...new Set([...present, ...this.#files, ...this.#seen.keys()])].filter(
      (file) => stampOf(file) !== this.#seen.get(file),
    )
  }

  /** Waits for a moment at which something may have changed. */
  async activity(): Promise<void> {
    await new Promise<void>((wake) => {
      this.#wake = wake
      void setTimeout(POLL_MS, undefined, { ref: false }).then(wake)
    })
    await setTimeout(QUIET_MS)
  }

  [Symbol.dispose](): void {
    for (const watcher of this.#watchers.values()) watcher.close()
  }

  /** Watches each folder by itself, because a recursive watch would go into node_modules. */
  #filesIn(folder: string): string[] {
    if (!existsSync(folder)) return []
    this.#watch(folder)
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const path = join(folder, entry.name)
      const isIgnored = IGNORED.test(entry.name) && (entry.name !== 'lib' || this.#folders.has(folder))
      if (isIgnored) return []
      return entry.isDirectory() ? this.#filesIn(path) : [path]
    })
  }

  #watch(folder: string): void {
    if (this.#watchers.has(folder) || !existsSync(folder)) return
    const watcher = watch(folder, () => this.#wake?.())
    this.#watchers.set(
      folder,
      watcher.on('error', () => this.#watchers.delete(folder)),
    )
  }
}

function stampOf(file: string): string | undefined {
  const stats = statSync(file, { throwIfNoEntry: false })
  return stats && `${stats.mtimeMs} ${stats.size}`
}
