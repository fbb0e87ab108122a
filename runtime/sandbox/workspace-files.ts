import { access, constants, lstat, mkdir, open, readdir, rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { renamePatiently } from '../core/rename.ts'
import { memoryBytes } from './budgets.ts'
import type { BodyRun } from './run.ts'
import { confinedPath, refusal } from './workspace-path.ts'

interface Entry {
  readonly name: string
  readonly type: 'file' | 'directory' | 'other'
}

/** A body's `fs`. */
export class WorkspaceFiles {
  readonly #run: BodyRun

  constructor(run: BodyRun) {
    this.#run = run
  }

  async read(path: string): Promise<string> {
    const target = await this.#resolve(path)
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    await using file = await open(target, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK)
    const stats = await file.stat()
    if (!stats.isFile()) throw notAFile(path, stats.isDirectory())
    // Another process may have swapped a folder for a link between the check and the opening.
    const checked = await lstat(await this.#resolve(path))
    if (checked.ino !== stats.ino || checked.dev !== stats.dev) {
      throw refusal(`${JSON.stringify(path)} was replaced while it was being opened. Try again.`)
    }
    const { memoryLimitMb } = this.#run.config
    if (stats.size > memoryBytes(memoryLimitMb)) {
      const problem = `${JSON.stringify(path)} is ${stats.size} bytes, more than memoryLimitMb (${memoryLimitMb} MB).`
      throw refusal(`${problem} Ask the user to raise memoryLimitMb.`, 'MEMORY_LIMIT')
    }
    return await file.readFile('utf8')
  }

  /** Replaces the file whole: a crash leaves no half of it, and a hard link's other names keep their content. */
  async write(path: string, content: string | Uint8Array): Promise<void> {
    const target = await this.#resolve(path)
    if (this.#run.mode === 'read-only') {
      throw refusal(
        `${JSON.stringify(path)} was not written: the session is read-only. Ask the user to change the access mode.`,
      )
    }
    const existing = await lstat(target).catch(() => undefined)
    if (existing && !existing.isFile()) throw notAFile(path, existing.isDirectory())
    if (existing) await access(target, constants.W_OK)
    await mkdir(dirname(target), { recursive: true })
    const draft = join(dirname(target), `.dsh-kit-${crypto.randomUUID()}.tmp`)
    try {
      {
        await using file = await open(draft, 'wx')
        await this.#resolve(draft)
        if (existing) await file.chmod(existing.mode & 0o777)
        await file.writeFile(content)
      }
      await renamePatiently(draft, target)
    } catch (error) {
      await rm(draft, { force: true })
      throw error
    }
  }

  async list(path: string): Promise<Entry[]> {
    const entries = await readdir(await this.#resolve(path), { withFileTypes: true })
    return entries.map((entry) => ({
      name: entry.name,
      type: entry.isFile() ? 'file' : entry.isDirectory() ? 'directory' : 'other',
    }))
  }

  async #resolve(path: string): Promise<string> {
    const { scope, workspace, config } = this.#run
    if (scope !== 'workspace' || !workspace) {
      throw refusal('fs has no workspace root: the call did not come from an agent with a workspace.')
    }
    return confinedPath(workspace, config.dshHome, path)
  }
}

function notAFile(path: string, isFolder: boolean): Error {
  return isFolder
    ? refusal(`EISDIR: ${JSON.stringify(path)} is a folder. Use fs.list, or name a file.`, 'EISDIR')
    : refusal(`${JSON.stringify(path)} is not a regular file.`)
}
