// What the importer derives from a document, and a plugin reads at its first call.
import { readFileSync } from 'node:fs'
import { closest } from 'fastest-levenshtein'
import type { Effect } from '../core/effect.ts'
import { ToolError } from '../core/errors.ts'
import type { JsonSchema } from '../core/json-schema.ts'
import { shorten } from '../core/text.ts'
import type { ResponseSpec } from '../http/answer.ts'
import type { CredentialSpec } from '../http/credential.ts'
import type { RequestTemplate } from '../http/request.ts'

export interface ApiOperation {
  readonly id: string
  /** The document's own id, where the author has given another. */
  readonly alias?: string
  /** The method and the path as the document writes it: `GET /pets/{id}`. */
  readonly route: string
  readonly summary: string
  readonly description?: string
  readonly tags: readonly string[]
  readonly deprecated?: boolean
  readonly effect: Effect
  /** Of its arguments. In a catalog's file, shared parts are references into `definitions`. */
  readonly schema: JsonSchema
  /** For the parameters that are required and have a default. The server applies the other defaults. */
  readonly defaults?: Readonly<Record<string, unknown>>
  readonly request: RequestTemplate
  /** The placeholder of each argument whose name cannot be one. */
  readonly placeholders?: Readonly<Record<string, string>>
  readonly credentials: readonly CredentialSpec[]
  /** Set when it has a server of its own: a path on the API's origin, or a URL elsewhere. */
  readonly server?: string
  readonly response?: ResponseSpec
  /** The shape of a successful answer, in short. */
  readonly returns?: string
}

/** An operation of the document that cannot be served. */
export interface LeftOut {
  readonly id: string
  readonly route: string
  readonly reason: string
}

export interface Catalog {
  readonly response: ResponseSpec
  readonly leftOut: readonly LeftOut[]
  readonly operations: readonly ApiOperation[]
  readonly definitions: readonly JsonSchema[]
}

export function readCatalog(file: URL): Catalog {
  return JSON.parse(readFileSync(file, 'utf8')) as Catalog
}

type Named = Pick<ApiOperation, 'id' | 'alias' | 'route'>

/** The one that has this id or route. Letter case and spaces count only where two differ in nothing else. */
export function named<Item extends Named>(items: readonly Item[], given: string): Item | undefined {
  const exact =
    items.find(({ id }) => id === given) ?? items.find(({ route, alias }) => route === given || alias === given)
  if (exact) return exact
  const plain = (name: string): string => name.trim().replace(/\s+/g, ' ').toLowerCase()
  const wanted = plain(given)
  const alike = items.filter(({ id, route, alias = id }) => [id, route, alias].some((name) => plain(name) === wanted))
  return alike.length === 1 ? alike[0] : undefined
}

export function nearestName(items: readonly Named[], given: string): string | undefined {
  const names = items.map(({ id, route }) => (given.includes(' /') ? route : id))
  return names.length > 0 ? closest(shorten(given, 200), names) : undefined
}

export function findOperation({ operations, leftOut }: Catalog, given: string): ApiOperation {
  const operation = named(operations, given)
  if (operation) return operation
  const reason = named(leftOut, given)?.reason
  if (reason) throw new ToolError('UNSUPPORTED_OPERATION', `${given} cannot be called here: ${reason}.`)
  const problem = `There is no operation ${JSON.stringify(shorten(given, 200))} (the nearest is "${nearestName(operations, given)}").`
  throw new ToolError(
    'INVALID_ARGS',
    problem,
    'Search for it, and give its id or its route exactly as listed, with the braces.',
  )
}
