// Where a document says that its operations are.
import { type ApiDocument, listOf, nodeOf, textOf } from './document.ts'
import type { Route } from './routes.ts'
import { swaggerServers } from './swagger.ts'

function urlsOf(servers: unknown): string[] {
  return listOf(servers)
    .map(nodeOf)
    .map(({ url, variables }) =>
      textOf(url)
        .replace(/\{([^{}]+)\}/g, (whole, name: string) => {
          const { default: fallback } = nodeOf(nodeOf(variables)[name])
          return fallback === undefined ? whole : textOf(fallback)
        })
        .replace(/\/+$/, ''),
    )
}

function ownServers({ operation, pathItem }: Route): string[] {
  return [urlsOf(operation.servers), urlsOf(pathItem.servers)].find((urls) => urls.length > 0) ?? []
}

/** The document's own first server, or else the one that most operations name. It may be relative, or empty. */
export function mainServer(document: ApiDocument, routes: readonly Route[]): string {
  const general = urlsOf(document.isSwagger ? swaggerServers(document.root) : document.root.servers)
  const first = general.find((url) => absoluteUrl(url)) ?? general[0]
  if (first !== undefined) return general.find((url) => url === first.replace(/^http:/, 'https:')) ?? first
  const byServer = Map.groupBy(routes, (route) => ownServers(route)[0] ?? '')
  return [...byServer].toSorted((a, b) => b[1].length - a[1].length)[0]?.[0] ?? ''
}

/** The URL if it is complete, with no login, query or closing slash. */
export function absoluteUrl(text: string, base?: string): string | undefined {
  const url = /[{}]/.test(text) ? null : URL.parse(text.replace(/^(?=\/\/)/, 'https:'), base)
  return url && /^https?:$/.test(url.protocol) ? (url.origin + url.pathname).replace(/\/+$/, '') : undefined
}

/** Undefined for the main server, a path for another place on its origin, and otherwise a URL. */
export function serverOf(route: Route, main: string): string | undefined {
  const own = ownServers(route)
  if (own.length === 0 || own.includes(main)) return undefined
  const origin = URL.parse(main)?.origin
  const nearby = own.find(
    (url) => /^\/(?!\/)|^$/.test(url) || (origin !== undefined && URL.parse(url)?.origin === origin),
  )
  return nearby === undefined ? own[0] : (URL.parse(nearby)?.pathname ?? (nearby || '/'))
}
