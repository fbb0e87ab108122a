import { existsSync, readdirSync, statSync, utimesSync } from 'node:fs'
import { join, posix } from 'node:path'
import { type FileContent, type Folder, tempFolder, writeFiles } from '../../../runtime/harness/folder.ts'
import { type ChosenFiles, examplePath } from './chosen-files.ts'

/** An example lists only files, so a folder that the body needs is kept by this one. */
const FOLDER_MARK = '.keep'
const NEEDS_NO_FILE = /^fs\.(?:writeFile|appendFile|mkdir)$/
/** A test's files are always new. With another date here, a result that depends on it does not seem to repeat. */
const LONG_AGO = new Date('2001-02-03T04:05:06Z')

/**
 * The folder that an example runs in. It holds the chosen files and nothing else of the user's, whatever the body does.
 * The real workspace is only looked at, to tell the user what else the body wanted.
 */
export class ExampleFolder implements Disposable {
  /** The files of the workspace that the body asked for, but that were not chosen. */
  readonly refused = new Set<string>()
  /** What its listings would have shown in the workspace, and did not here. */
  readonly unlisted = new Set<string>()
  readonly #workspace: string
  readonly #chosen: ChosenFiles
  readonly #scratch: Folder
  readonly #touched = new Set<string>()
  readonly #marks: Record<string, string> = {}

  constructor(workspace: string, chosen: ChosenFiles) {
    this.#workspace = workspace
    this.#chosen = chosen
    this.#scratch = tempFolder(chosen.contents())
    for (const path of chosen.paths) utimesSync(join(this.path, path), LONG_AGO, LONG_AGO)
  }

  get path(): string {
    return this.#scratch.path
  }

  /** The chosen files that the body used, or that are in a folder that it used. */
  get used(): string[] {
    return this.#chosen.paths.filter((path) => this.#isTouched(path))
  }

  /** What a test needs to repeat the run. */
  get files(): Record<string, FileContent> {
    return { ...this.#chosen.contents(this.used), ...this.#marks }
  }

  beforeAccess(service: string, given: string): void {
    const path = examplePath(given)
    if (path === undefined) {
      throw new Error(
        `${JSON.stringify(given)} cannot be part of an example. Use a relative path inside the workspace.`,
      )
    }
    if (service === 'fs.mkdir') this.#useFolder(posix.dirname(path))
    const real = statusOf(join(this.#workspace, path))
    if (real?.isDirectory()) this.#useFolder(path)
    if (real?.isDirectory() && service === 'fs.readdir') this.#noteUnlisted(path)
    // Once the body has used a path, that it is missing is the body's own doing.
    const isMissing = real?.isFile() && !this.#touched.has(path) && !existsSync(join(this.path, path))
    if (isMissing && !NEEDS_NO_FILE.test(service)) {
      this.refused.add(path)
      throw new Error(`${JSON.stringify(given)} was not chosen for the example.`)
    }
    this.#touched.add(path)
  }

  [Symbol.dispose](): void {
    this.#scratch[Symbol.dispose]()
  }

  #isTouched(path: string): boolean {
    return this.#touched.has(path) || (path !== '.' && this.#isTouched(posix.dirname(path)))
  }

  #useFolder(folder: string): void {
    const isNeeded = !this.#touched.has(folder) && statusOf(join(this.#workspace, folder))?.isDirectory()
    if (!isNeeded) return
    this.#touched.add(folder)
    if (existsSync(join(this.path, folder))) return
    const mark = { [posix.join(folder, FOLDER_MARK)]: '' }
    Object.assign(this.#marks, mark)
    writeFiles(this.path, mark)
  }

  #noteUnlisted(folder: string): void {
    for (const name of readdirSync(join(this.#workspace, folder))) {
      const path = posix.join(folder, name)
      if (!existsSync(join(this.path, path))) this.unlisted.add(path)
    }
  }
}

/** Undefined for whatever cannot be reached. The body then gets its error from the scratch folder. */
function statusOf(path: string): ReturnType<typeof statSync> {
  return existsSync(path) ? statSync(path) : undefined
}
