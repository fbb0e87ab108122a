import { existsSync, rmSync } from 'node:fs'
import { isAbsolute, join, posix } from 'node:path'
import { writeFiles } from '../../../runtime/harness/folder.ts'
import { textOfFile } from '../../../runtime/sandbox/file-text.ts'
import type { BodyRun } from '../../../runtime/sandbox/index.ts'
import { WorkspaceFiles } from '../../../runtime/sandbox/workspace-files.ts'

/** An example lists only files, so a folder that was seen but not opened is kept by this one. */
const FOLDER_MARK = '.keep'

/** Copies into a scratch folder, just in time, what a body looks at in the user's workspace. Its writes stay in the copy. */
export class StagedFiles {
  /** Each file that the body read, and an empty one for each that it only listed. */
  readonly files: Record<string, string> = Object.create(null) as Record<string, string>
  readonly #real: WorkspaceFiles
  readonly #scratch: string
  readonly #settled = new Set<string>()

  constructor(run: BodyRun, scratch: string) {
    this.#real = new WorkspaceFiles(run)
    this.#scratch = scratch
  }

  async stage(service: string, given: string): Promise<void> {
    const path = posix.join(given, '.').replace(/\/$/, '')
    if (isAbsolute(given) || /^\.\.(\/|$)/.test(path)) {
      throw new Error(
        `${JSON.stringify(given)} cannot be part of an example. Use a relative path inside the workspace.`,
      )
    }
    if (service === 'fs.readdir') return this.#stageFolder(path)
    if (this.#settled.has(path)) return
    this.#settled.add(path)
    if (service !== 'fs.readFile') return
    const bytes = await this.#real.read(path).catch(unlessMissing)
    if (bytes !== undefined) this.#put(path, textOfFile(bytes, 'utf8', path))
  }

  async #stageFolder(folder: string): Promise<void> {
    const entries = await this.#real.list(folder).catch(unlessMissing)
    const mark = posix.join(folder, FOLDER_MARK)
    if (entries?.length === 0 && folder !== '.') return this.#put(mark, '')
    if (this.files[mark] === '') {
      delete this.files[mark]
      rmSync(join(this.#scratch, mark))
    }
    for (const { name, type } of entries ?? []) {
      const path = posix.join(folder, name)
      if (type === 'other' || existsSync(join(this.#scratch, path))) continue
      this.#put(type === 'directory' ? posix.join(path, FOLDER_MARK) : path, '')
    }
  }

  #put(path: string, text: string): void {
    this.files[path] = text
    writeFiles(this.#scratch, { [path]: text })
  }
}

/** The scratch folder lacks the file too, and the body gets that error from there. */
function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error
}
