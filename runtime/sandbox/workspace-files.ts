import type { Dirent, Stats } from 'node:fs'
import { type FileHandle, access, constants, lstat, open, readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { memoryBytes } from './budgets.ts'
import type { BodyRun } from './run.ts'
import { WorkspacePaths, refusal } from './workspace-path.ts'

/** About what one entry of a listing takes inside the sandbox, beside its name. */
const ENTRY_BYTES = 150

interface Kind {
  readonly type: 'file' | 'directory' | 'other'
  readonly isLink?: true
}

export interface Entry extends Kind {
  /** In a recursive listing, the path from the listed folder, with forward slashes. */
  readonly name: string
}

export type Status = Kind & Pick<Stats, 'size' | 'mode' | 'atimeMs' | 'mtimeMs' | 'ctimeMs' | 'birthtimeMs'>

/** What a body's `fs` reads. */
export class WorkspaceFiles {
  readonly paths: WorkspacePaths
  readonly #run: BodyRun
  #isClosed = false

  constructor(run: BodyRun) {
    this.#run = run
    this.paths = new WorkspacePaths(run.scope === 'workspace' ? run.workspace : undefined, run.config.dshHome)
  }

  /** Opens a regular file. The caller closes it. */
  async open(path: string): Promise<{ file: FileHandle; stats: Stats }> {
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    const flags = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK
    const file = await open(await this.paths.target(path), flags)
    try {
      return { file, stats: await this.requireSameFile(file, path) }
    } catch (error) {
      await file.close()
      throw error
    }
  }

  /** Another process may have swapped a folder for a link between the check of a path and its opening. */
  async requireSameFile(file: FileHandle, path: string): Promise<Stats> {
    const [stats, checked] = await Promise.all([file.stat(), this.paths.target(path).then((target) => lstat(target))])
    if (!stats.isFile()) throw notAFile(path, stats.isDirectory())
    if (checked.ino === stats.ino && checked.dev === stats.dev) return stats
    throw refusal(`${JSON.stringify(path)} was replaced while it was being opened. Try again.`)
  }

  async read(path: string): Promise<Buffer> {
    const opened = await this.open(path)
    await using file = opened.file
    this.#requireRoom(opened.stats.size, `${JSON.stringify(path)} is ${opened.stats.size} bytes,`)
    return await file.readFile()
  }

  /** A recursive listing enters neither links nor the DSH home. */
  async list(path: string, isRecursive: boolean = false): Promise<Entry[]> {
    const start = await this.paths.target(path)
    const { homes } = await this.paths.bounds()
    const entries: Entry[] = []
    const prefixes = ['']
    let bytes = 0
    for (const prefix of prefixes) {
      if (this.#isClosed) break
      for (const found of await readdir(join(start, prefix), { withFileTypes: true })) {
        const name = prefix + found.name
        entries.push({ name, ...kindOf(found) })
        bytes += name.length + ENTRY_BYTES
        if (isRecursive && found.isDirectory() && !homes.includes(join(start, name))) prefixes.push(`${name}/`)
      }
      this.#requireRoom(bytes, `The listing of ${JSON.stringify(path)} takes`)
    }
    return entries
  }

  async status(path: string, followsLink: boolean): Promise<Status> {
    const stats = await lstat(await (followsLink ? this.paths.target(path) : this.paths.entry(path)))
    const { size, mode, atimeMs, mtimeMs, ctimeMs, birthtimeMs } = stats
    return { ...kindOf(stats), size, mode, atimeMs, mtimeMs, ctimeMs, birthtimeMs }
  }

  async access(path: string, mode: number | undefined): Promise<void> {
    await access(await this.paths.target(path), mode)
  }

  /** Stops a long listing that nobody waits for any more. */
  close(): void {
    this.#isClosed = true
  }

  #requireRoom(bytes: number, subject: string): void {
    const { memoryLimitMb } = this.#run.config
    if (bytes <= memoryBytes(memoryLimitMb)) return
    const problem = `${subject} more than memoryLimitMb (${memoryLimitMb} MB).`
    throw refusal(`${problem} Ask the user to raise memoryLimitMb.`, 'MEMORY_LIMIT')
  }
}

function kindOf(found: Dirent | Stats): Kind {
  if (found.isSymbolicLink()) return { type: 'other', isLink: true }
  return { type: found.isFile() ? 'file' : found.isDirectory() ? 'directory' : 'other' }
}

export function notAFile(path: string, isFolder: boolean): Error {
  return isFolder
    ? refusal(`EISDIR: ${JSON.stringify(path)} is a folder. Use fs.readdir, or name a file.`, 'EISDIR')
    : refusal(`${JSON.stringify(path)} is not a regular file.`)
}
