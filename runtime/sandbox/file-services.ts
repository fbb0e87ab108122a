import { type FileOptions, checkedOptions } from './file-options.ts'
import { bytesOfText, textOfFile } from './file-text.ts'
import type { Wire } from './protocol.ts'
import type { BodyRun } from './run.ts'
import { WorkspaceChanges } from './workspace-changes.ts'
import { WorkspaceFiles } from './workspace-files.ts'
import { refusal } from './workspace-path.ts'

const READS = new Set(['fs.readFile', 'fs.readdir', 'fs.stat', 'fs.lstat', 'fs.access'])

/** Each method as the simpler accesses that `beforeFileAccess` is told of: one for each of its paths. */
const ACCESSES: Readonly<Record<string, readonly string[]>> = {
  lstat: ['stat'],
  access: ['stat'],
  unlink: ['rm'],
  rmdir: ['rm'],
  rename: ['readFile', 'writeFile'],
  copyFile: ['readFile', 'writeFile'],
}

export function isFileChange(service: string): boolean {
  return service.startsWith('fs.') && !READS.has(service)
}

/** dsh's side of guest/fs.ts, for one call. */
export class FileServices {
  readonly #run: BodyRun
  readonly #files: WorkspaceFiles
  readonly #changes: WorkspaceChanges

  constructor(run: BodyRun) {
    this.#run = run
    this.#files = new WorkspaceFiles(run)
    this.#changes = new WorkspaceChanges(this.#files)
  }

  /** `second` is the content to write, or a second path. */
  async perform(service: string, path: string, optionsJson: string, second: Wire): Promise<Wire> {
    const method = service.slice('fs.'.length)
    const options = checkedOptions(method, optionsJson)
    const accesses = options.flag?.startsWith('a') ? ['appendFile'] : (ACCESSES[method] ?? [method])
    for (const [index, access] of accesses.entries())
      await this.#run.beforeFileAccess?.(`fs.${access}`, index === 0 ? path : String(second))
    if (READS.has(service)) return this.#read(method, path, options)
    if (this.#run.mode === 'read-only') {
      const problem = `${JSON.stringify(path)} was not changed: the session is read-only.`
      throw refusal(`${problem} Ask the user to change the access mode.`)
    }
    return (await this.#change(method, path, options, second)) ?? undefined
  }

  close(): void {
    this.#files.close()
  }

  async #read(method: string, path: string, { encoding = 'utf8', recursive, mode }: FileOptions): Promise<Wire> {
    switch (method) {
      case 'readFile': {
        const bytes = await this.#files.read(path)
        return encoding === null ? bytes : textOfFile(bytes, encoding, path)
      }
      case 'readdir':
        return JSON.stringify(await this.#files.list(path, recursive))
      case 'access':
        return void (await this.#files.access(path, mode))
      default:
        return JSON.stringify(await this.#files.status(path, method === 'stat'))
    }
  }

  #change(method: string, path: string, options: FileOptions, second: Wire): Promise<string | void> {
    const { encoding, flag = method === 'appendFile' ? 'a' : 'w', mode, flush } = options
    switch (method) {
      case 'writeFile':
      case 'appendFile': {
        const content = second instanceof Uint8Array ? second : bytesOfText(String(second), encoding ?? 'utf8', path)
        const how = { appends: flag.startsWith('a'), mustBeNew: flag.includes('x'), mode, flush }
        return this.#changes.write(path, content, how)
      }
      case 'copyFile':
        return this.#changes.copy(path, String(second), mode === 1)
      case 'rename':
        return this.#changes.rename(path, String(second))
      case 'mkdir':
        return this.#changes.makeFolder(path, options)
      case 'rm':
        return this.#changes.remove(path, options)
      case 'unlink':
        return this.#changes.removeFile(path)
      case 'rmdir':
        return this.#changes.removeFolder(path)
      default:
        throw new Error(`fs has no method ${method}.`)
    }
  }
}
