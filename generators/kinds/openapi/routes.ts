// Lists a document's operations, and names them.
import { hash } from 'node:crypto'
import type { LeftOut } from '../../../runtime/openapi/catalog.ts'
import { type ApiDocument, type Node, listOf, nodeOf, textOf, unlessUnusable } from './document.ts'

const METHODS = ['get', 'put', 'post', 'delete', 'options', 'head', 'patch', 'trace', 'query']
const MAX_NAME_LENGTH = 64

/** One operation, as the document has it. */
export interface Route {
  readonly id: string
  /** As in `GET /pets/{id}`. */
  readonly route: string
  readonly method: string
  readonly path: string
  readonly tags: readonly string[]
  readonly operation: Node
  readonly pathItem: Node
}

export function listRoutes(document: ApiDocument): { routes: Route[]; unreadable: LeftOut[] } {
  const routes: Route[] = []
  const unreadable: LeftOut[] = []
  const ids = new Set<string>()
  const reading = (route: string, read: () => void): void =>
    unlessUnusable(read, (reason) => void unreadable.push({ id: route, route, reason }))
  const add = (method: string, path: string, operation: Node, pathItem: Node): void => {
    const route = `${method} ${path}`
    const plainId = textOf(operation.operationId).replace(/\s+/g, ' ') || idFromRoute(route)
    const id = ids.has(plainId) ? `${plainId}_${digestOf(route)}` : plainId
    ids.add(id)
    routes.push({ id, route, method, path, tags: listOf(operation.tags).map(textOf), operation, pathItem })
  }

  for (const [path, written] of entriesOf(document, document.root.paths).filter(([key]) => !key.startsWith('x-'))) {
    reading(path, () => {
      const pathItem = document.resolve(written)
      const usual = Object.entries(pathItem).filter(([key]) => METHODS.includes(key.toLowerCase()))
      for (const [key, operation] of [...usual, ...Object.entries(nodeOf(pathItem.additionalOperations))]) {
        const method = key.toUpperCase()
        reading(`${method} ${path}`, () => add(method, path, document.resolve(operation), pathItem))
      }
    })
  }
  for (const name of Object.keys(nodeOf(document.root.webhooks)))
    unreadable.push({
      id: name,
      route: `webhook ${name}`,
      reason: 'it is a request that the API makes, not one that it takes',
    })
  return { routes, unreadable }
}

/** Split documents often keep all their paths in one other file. */
function entriesOf(document: ApiDocument, paths: unknown): [string, unknown][] {
  return Object.entries(
    unlessUnusable(
      () => document.resolve(paths),
      () => ({ paths }),
    ),
  )
}

function idFromRoute(route: string): string {
  return route
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)!
    .join('_')
}

function digestOf(route: string): string {
  return hash('sha256', route).slice(0, 6)
}

function snakeCase(text: string): string {
  const spaced = text.replace(/([a-z\d])([A-Z])/g, '$1 $2').replace(/([A-Z])([A-Z][a-z]{2})/g, '$1 $2')
  const words = spaced.toLowerCase().match(/[a-z\d]+/g) ?? []
  return words.join('_')
}

/** `<prefix>_<operation>`. A name that is too long or is taken ends in a digest of the route, and so is the same each time. */
export function toolNameOf(
  prefix: string,
  { id, route }: Pick<Route, 'id' | 'route'>,
  taken: ReadonlySet<string>,
): string {
  const isLatin = /^[\x20-\x7E]+$/.test(id) && snakeCase(id) !== ''
  const name = `${prefix}_${snakeCase(isLatin ? id : route)}`
  if (name.length <= MAX_NAME_LENGTH && !taken.has(name)) return name
  const digest = digestOf(route)
  return `${name.slice(0, MAX_NAME_LENGTH - digest.length - 1)}_${digest}`
}
