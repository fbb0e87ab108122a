// The only way for the content of a user's file to get into a package.
import { isUtf8 } from 'node:buffer'
import { readFileSync, statSync } from 'node:fs'
import { isAbsolute, posix, relative, resolve } from 'node:path'
import { decodeText } from '../../../runtime/core/decode.ts'
import type { FileContent } from '../../../runtime/harness/folder.ts'
import { KitError } from '../../kit-error.ts'

/** An example is also a part of the README. */
export const MAX_EXAMPLE_CHARS = 100_000

/** A path as an example's `files` spell it, unless it leaves the workspace. */
export function examplePath(given: string): string | undefined {
  const path = posix.join(given.replaceAll('\\', '/'), '.').replace(/\/$/, '')
  return isAbsolute(given) || /^\w:|^\.\.(\/|$)/.test(path) ? undefined : path
}

/** The files that the user has named with `--example-file`, by their path in the example. */
export class ChosenFiles {
  readonly #workspace: string
  readonly #bytes = new Map<string, Buffer>()

  constructor(workspace: string) {
    this.#workspace = workspace
  }

  /** Takes `path`, or `path=stand-in` to put the content of another file at that path. */
  add(choice: string): void {
    const statusOf = (path: string) => statSync(resolve(this.#workspace, path), { throwIfNoEntry: false })
    // A file that exists may have = in its name.
    const withStandIn = statusOf(choice) ? undefined : /^([^=]+)=(.+)$/.exec(choice)
    const [, named = choice, source = choice] = withStandIn ?? []
    const path = examplePath(relative(this.#workspace, resolve(this.#workspace, named)))
    const status = statusOf(source)
    const refusal = (problem: string): KitError => new KitError(`--example-file ${choice}: ${problem}`)
    if (!path) throw refusal(`give a path inside the workspace ${this.#workspace}.`)
    if (!status) throw refusal(`there is no ${resolve(this.#workspace, source)}.`)
    if (!status.isFile()) throw refusal('that is not a file. Name each file on its own.')
    if (status.size > MAX_EXAMPLE_CHARS) throw refusal('it has over 100,000 bytes. Choose a smaller one.')
    this.#bytes.set(path, readFileSync(resolve(this.#workspace, source)))
  }

  get paths(): string[] {
    return [...this.#bytes.keys()]
  }

  /** As tool.yml holds them, byte for byte. */
  contents(paths: readonly string[] = this.paths): Record<string, FileContent> {
    return Object.fromEntries(
      paths.map((path) => {
        const bytes = this.#bytes.get(path)!
        return [path, isUtf8(bytes) && !bytes.includes(0) ? bytes.toString() : { base64: bytes.toString('base64') }]
      }),
    )
  }

  /** For the secret scan, which must also read UTF-16 and the text inside binary data. */
  textOf(path: string): string {
    const bytes = this.#bytes.get(path)!
    return decodeText(bytes).text.replaceAll('\0', '') || bytes.toString('latin1').replaceAll('\0', '')
  }
}
