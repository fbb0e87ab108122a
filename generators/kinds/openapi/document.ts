// Reads an OpenAPI document, and follows its references. Real documents break validators, so none is validated.
import { posix } from 'node:path'
import { messageOf } from '../../../runtime/core/errors.ts'
import { isRecord } from '../../../runtime/core/schema.ts'
import { KitError } from '../../kit-error.ts'
import { parseYaml, yamlProblem } from './yaml.ts'

export const MAX_DOCUMENT_BYTES = 50_000_000

/** Any mapping in a document. Nothing in it can be trusted to have the right type. */
export type Node = Record<string, unknown>

/** Why one operation, or one part of it, cannot be served. The message follows "because". */
export class Unusable extends Error {}

/** What `read` gives or, if that is unusable, what `otherwise` makes of the reason. */
export function unlessUnusable<Result>(read: () => Result, otherwise: (reason: string) => Result): Result {
  try {
    return read()
  } catch (error) {
    if (error instanceof Unusable) return otherwise(error.message)
    throw error
  }
}

export const nodeOf = (value: unknown): Node => (isRecord(value) ? value : {})
export const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : [])
export const textOf = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : ''

export function tooLarge(label: string): KitError {
  return new KitError(
    `${label} is over the limit of ${MAX_DOCUMENT_BYTES / 1e6} MB for an OpenAPI document. Split it into smaller APIs.`,
  )
}

/** An import reads the document and then plans its package. One parse serves both. */
let latest: { readonly text: string; readonly root: Node } | undefined

export function parseJsonOrYaml(text: string, label: string): unknown {
  if (text.length > MAX_DOCUMENT_BYTES) throw tooLarge(label)
  try {
    return JSON.parse(text)
  } catch (jsonError) {
    try {
      return parseYaml(text)
    } catch (yamlError) {
      const problem = /^\s*\{/.test(text) ? `JSON: ${messageOf(jsonError)}` : `YAML: ${yamlProblem(yamlError, text)}`
      throw new KitError(`${label} is not valid ${problem}. Fix it and run this again.`)
    }
  }
}

/** The root of a document. It refuses whatever is not Swagger 2.0 or OpenAPI 3. */
export function parseRoot(text: string, label: string): Node {
  if (latest?.text === text) return latest.root
  const refusal = (reason: string): KitError =>
    new KitError(
      `${label} is not an OpenAPI document: ${reason}. Give the JSON or YAML of Swagger 2.0, or of OpenAPI 3.0 or 3.1.`,
    )
  if (/^\s*</.test(text)) throw refusal('it is a web page or XML')
  const unmarked = 'it has no "openapi" or "swagger" version at its top'
  if (!/(openapi|swagger)["']?\s*:/.test(text)) throw refusal(text.trim() === '' ? 'it is empty' : unmarked)
  const root = nodeOf(parseJsonOrYaml(text, label))
  const version = textOf(root.openapi ?? root.swagger)
  if (!/^[23](\.|$)/.test(version)) throw refusal(version ? `its version is ${JSON.stringify(version)}` : unmarked)
  latest = { text, root }
  return root
}

/** Each mapping with a `$ref` in this data. */
export function referencesIn(data: unknown): { $ref: string }[] {
  const parts = new Set<unknown>([data])
  for (const part of parts) {
    for (const item of Object.values(part ?? {})) if (typeof item === 'object') parts.add(item)
  }
  return [...parts].filter((part): part is { $ref: string } => isRecord(part) && typeof part.$ref === 'string')
}

/** The file that a reference names, from the folder of the main document. It throws for any that is not in that folder. */
export function referredFile(reference: string, from: string): string {
  const written = decoded(reference.split('#')[0] ?? '').replaceAll('\\', '/')
  if (written === '') return from
  if (/^([a-z][a-z\d+.-]*:|\/\/)/i.test(written))
    throw new Unusable(`the reference ${reference} is remote, and those are not fetched`)
  const file = posix.join(posix.dirname(from), written)
  if (written.startsWith('/') || file.startsWith('../'))
    throw new Unusable(`the reference ${reference} leaves the document's folder`)
  if (!/\.(json|ya?ml)$/i.test(file)) throw new Unusable(`the reference ${reference} is not to a JSON or YAML file`)
  return file
}

function decoded(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    return text
  }
}

export class ApiDocument {
  readonly root: Node
  readonly isSwagger: boolean
  readonly #name: string
  readonly #read: (file: string) => string | undefined
  readonly #files = new Map<string, unknown>()
  /** The file of each reference that is not in the main one. */
  readonly #homes = new WeakMap<object, string>()
  readonly #targets = new Map<string, unknown>()

  /** `read` gives the text of a file beside the document. */
  constructor(name: string, root: Node, read: (file: string) => string | undefined) {
    this.root = root
    this.isSwagger = textOf(root.openapi ?? root.swagger).startsWith('2')
    this.#name = name
    this.#read = read
    this.#files.set(name, root)
  }

  /** What this one reference points at. */
  target(node: Node): unknown {
    const reference = String(node.$ref)
    const home = this.#homes.get(node) ?? this.#name
    const key = `${home}\n${reference}`
    if (!this.#targets.has(key)) this.#targets.set(key, this.#find(reference, home))
    return this.#targets.get(key)
  }

  /** The mapping itself or, through any chain of references, the one that it stands for. */
  resolve(value: unknown): Node {
    let node = nodeOf(value)
    if (typeof node.$ref !== 'string') return node
    const { $ref, ...beside } = node
    const chain = new Set<Node>()
    for (; typeof node.$ref === 'string'; node = nodeOf(this.target(node))) {
      if (chain.has(node)) throw new Unusable(`the reference ${$ref} leads back to itself`)
      chain.add(node)
    }
    return Object.keys(beside).length > 0 ? { ...node, ...beside } : node
  }

  #find(reference: string, home: string): unknown {
    let found = this.#file(referredFile(reference, home))
    const fragment = reference.includes('#') ? reference.slice(reference.indexOf('#') + 1) : ''
    const [anchor, ...steps] = fragment.split('/')
    if (anchor) found = undefined
    for (const step of steps) {
      const spellings = [decoded(step), step].map((text) => text.replaceAll('~1', '/').replaceAll('~0', '~'))
      const key = spellings.find((text) => Object.hasOwn(Object(found), text))
      found = key === undefined ? undefined : (found as Node)[key]
    }
    if (found === undefined) throw new Unusable(`the reference ${reference} leads nowhere`)
    return found
  }

  #file(name: string): unknown {
    if (!this.#files.has(name)) {
      const text = this.#read(name)
      if (text === undefined) throw new Unusable(`the file ${name}, which the document refers to, is missing`)
      const data = parseJsonOrYaml(text, name)
      for (const reference of referencesIn(data)) this.#homes.set(reference, name)
      this.#files.set(name, data)
    }
    return this.#files.get(name)
  }
}
