import { readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { decodeText } from '../runtime/core/decode.ts'
import { KitError } from './kit-error.ts'

export const KIT_ROOT: string = dirname(import.meta.dirname)

/** A file's text without its byte order mark, or undefined when there is no such file. */
export function readText(path: string): string | undefined {
  const bytes = readBytes(path)
  if (bytes === undefined) return undefined
  const { text, fault } = decodeText(bytes)
  if (fault) throw new KitError(`${path} ${fault}. Save it as UTF-8.`)
  return text
}

function readBytes(path: string): Uint8Array | undefined {
  try {
    return readFileSync(path)
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException
    if (code === 'ENOENT') return undefined
    throw new KitError(`${path} cannot be read (${message}). Move it away or fix its permissions.`)
  }
}

export function parseJson<Shape>(text: string, source: string): Shape {
  try {
    return JSON.parse(text) as Shape
  } catch (error) {
    throw new KitError(`${source} is not valid JSON: ${(error as Error).message}. Fix it and run this again.`)
  }
}

export function readJson<Shape>(path: string): Shape | undefined {
  const text = readText(path)
  return text === undefined ? undefined : parseJson<Shape>(text, path)
}

export function jsonText(value: unknown): string {
  return `${JSON.stringify(value, null, 2)}\n`
}

type Versions = Readonly<Record<string, string>>

export interface KitManifest {
  readonly version: string
  readonly engines: { readonly node: string; readonly pnpm: string }
  readonly dependencies: Versions
  readonly devDependencies: Versions
}

/** The text of a file that the kit ships. */
export function kitFile(path: string): string {
  return readFileSync(join(KIT_ROOT, path), 'utf8')
}

export function kitManifest(): KitManifest {
  return JSON.parse(kitFile('package.json')) as KitManifest
}
