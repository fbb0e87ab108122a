import type { Stats } from 'node:fs'
import { type FileHandle, access, constants, lstat, mkdir, open, rm, rmdir, unlink, writeFile } from 'node:fs/promises'
import { basename, dirname, join, relative, sep } from 'node:path'
import { renamePatiently } from '../core/rename.ts'
import { type WorkspaceFiles, notAFile } from './workspace-files.ts'
import type { WorkspacePaths } from './workspace-path.ts'

type Content = string | Uint8Array | AsyncIterable<Uint8Array>

export interface WriteOptions {
  readonly appends?: boolean
  readonly mustBeNew?: boolean
  /** For a file that this write creates. One that exists keeps its own. */
  readonly mode?: number
  readonly flush?: boolean
}

/** What a body's `fs` changes. Whatever makes a file also makes the folders above it. */
export class WorkspaceChanges {
  readonly #files: WorkspaceFiles
  readonly #paths: WorkspacePaths

  constructor(files: WorkspaceFiles) {
    this.#files = files
    this.#paths = files.paths
  }

  async write(path: string, content: Content, options: WriteOptions): Promise<void> {
    const target = await this.#paths.target(path)
    const existing = await lstat(target).catch(() => undefined)
    if (existing && !existing.isFile()) throw notAFile(path, existing.isDirectory())
    if (!existing) await mkdir(dirname(target), { recursive: true })
    const isShared = existing !== undefined && existing.nlink > 1
    if (!options.mustBeNew && (!options.appends || isShared)) return this.#replace(target, existing, content, options)

    const { O_WRONLY, O_CREAT, O_APPEND, O_EXCL, O_NOFOLLOW, O_NONBLOCK } = constants
    const flags = O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | O_NONBLOCK | (options.mustBeNew ? O_EXCL : 0)
    await using file = await open(target, flags, options.mode)
    await this.#files.requireSameFile(file, path)
    await writeTo(file, content, options)
  }

  async copy(from: string, to: string, mustBeNew: boolean): Promise<void> {
    const opened = await this.#files.open(from)
    await using file = opened.file
    // Windows cannot replace a file that is open, and there is nothing to copy.
    if (!mustBeNew && (await this.#paths.target(from)) === (await this.#paths.target(to))) return
    await this.write(to, chunksOf(file), { mustBeNew, mode: opened.stats.mode & 0o777 })
  }

  async rename(from: string, to: string): Promise<void> {
    const [source, target] = [await this.#paths.movable(from), await this.#paths.movable(to)]
    await lstat(source)
    await mkdir(dirname(target), { recursive: true })
    // Where letter case does not count, both names lead to the one entry, and only the given name has the new case.
    await renamePatiently(source, source === target ? respelled(target, to) : target)
  }

  /** Gives the first folder that it made, as Node does when it is recursive. */
  async makeFolder(path: string, options: { recursive?: boolean; mode?: number }): Promise<string | undefined> {
    const first = await mkdir(await this.#paths.target(path), options)
    // On Windows, Node gives it in the long form.
    const plain = first?.replace(/^\\\\\?\\(?=\w:)/, '')
    return plain && relative((await this.#paths.bounds()).root, plain).replaceAll(sep, '/')
  }

  async remove(path: string, options: { recursive?: boolean; force?: boolean }): Promise<void> {
    await rm(await this.#paths.movable(path), options)
  }

  async removeFile(path: string): Promise<void> {
    await unlink(await this.#paths.movable(path))
  }

  async removeFolder(path: string): Promise<void> {
    await rmdir(await this.#paths.movable(path))
  }

  /** Replaces the file whole: a crash leaves no half of it, and a hard link's other names keep their content. */
  async #replace(target: string, existing: Stats | undefined, content: Content, options: WriteOptions): Promise<void> {
    if (existing) await access(target, constants.W_OK)
    const draft = join(dirname(target), `.dsh-kit-${crypto.randomUUID()}.tmp`)
    try {
      {
        await using file = await open(draft, 'wx', options.mode)
        await this.#paths.target(draft)
        if (existing) await file.chmod(existing.mode & 0o777)
        if (options.appends) {
          await using old = (await this.#files.open(target)).file
          await writeFile(file, chunksOf(old))
        }
        await writeTo(file, content, options)
      }
      await renamePatiently(draft, target)
    } catch (error) {
      await rm(draft, { force: true })
      throw error
    }
  }
}

async function writeTo(file: FileHandle, content: Content, { flush }: WriteOptions): Promise<void> {
  await writeFile(file, content)
  if (flush) await file.sync()
}

async function* chunksOf(file: FileHandle): AsyncGenerator<Uint8Array> {
  for (;;) {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(2 ** 18) })
    if (bytesRead === 0) return
    yield buffer.subarray(0, bytesRead)
  }
}

function respelled(target: string, given: string): string {
  const renamed = join(dirname(target), basename(given))
  return renamed.toLowerCase() === target.toLowerCase() ? renamed : target
}
