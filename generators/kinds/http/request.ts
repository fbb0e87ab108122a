import { z } from 'zod'
import type { Effect } from '../../../runtime/core/effect.ts'
import type { RequestTemplate } from '../../../runtime/http/request.ts'
import { namesIn } from '../../../runtime/recipe/placeholders.ts'
import type { ToolSpec } from '../../spec/fields.ts'
import { choice, report, section } from '../../spec/section.ts'
import type { SpecView } from '../../spec/source.ts'
import { namedValues } from '../../spec/value.ts'
import { type Template, checkPlaceholders, mayBeMissing, specOf } from '../recipe/fields.ts'

export const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'] as const
const URL_PARTS = /^(https?:\/\/[^/?#]+)([^?#]*)(?:\?([^#]*))?$/i
export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/

export function effectOf(method: (typeof METHODS)[number]): Effect {
  if (method === 'DELETE') return 'destroy'
  return /GET|HEAD|OPTIONS/.test(method) ? 'read' : 'write'
}

export function urlProblem(url: string): string | undefined {
  const origin = URL_PARTS.exec(url)?.[1] ?? ''
  if (/[{}]/.test(origin))
    return 'has a placeholder in its origin, which must be fixed. Users can change it with `baseUrl` in the config.'
  if (origin.includes('@')) return 'holds a login, which would be published. Name a `credential` in its place.'
  return URL.canParse(origin)
    ? undefined
    : 'must be a whole http or https URL with no #, as in https://api.example.com/items/{id}.'
}

export const requestSpec = section({
  method: choice(METHODS).default('GET'),
  url: z.string().superRefine((url, context) => {
    const problem = urlProblem(url)
    if (problem) report(context, [], problem)
  }),
  query: namedValues(z.string()).default({}),
  headers: z.record(z.string().regex(HEADER_NAME, 'is not a header name.'), z.string()).default({}),
  body: z.unknown().optional().describe('JSON. A text that is one "{name}" keeps the type of that value.'),
})

type RequestSpec = z.output<typeof requestSpec>

/** Takes the URL apart: its origin becomes the default of `baseUrl`, and its query joins the spec's. */
export function splitRequest({ method, url, query, headers, body }: RequestSpec): {
  origin: string
  request: RequestTemplate
} {
  const [, origin = '', path, search] = URL_PARTS.exec(url) ?? []
  const request = {
    method,
    path: path || '/',
    query: [...new URLSearchParams(search), ...Object.entries(query)],
    headers,
    body,
  }
  return { origin: new URL(origin).origin, request }
}

export function checkRequest(
  spec: Pick<ToolSpec, 'parameters' | 'config'> & { request: RequestSpec },
  source: SpecView,
): void {
  const { method, url, query, headers, body } = spec.request
  const { path } = splitRequest(spec.request).request
  checkPlaceholders(spec, textsIn({ url, query, headers, body }, ['request']), source)
  if (source.hasProblems) return
  for (const name of namesIn(path).filter((name) => mayBeMissing(specOf(spec, name)))) {
    source.report(
      ['request', 'url'],
      `has ${name} in its path, which cannot be left out. Make it required, or give it a default.`,
    )
  }
  for (const [name, text] of Object.entries(headers)) {
    const at = ['request', 'headers', name]
    if (/^host$/i.test(name)) source.report(at, 'would change the origin. Remove it.')
    if (/[^\t\x20-\x7E]/.test(text)) source.report(at, 'must be one line of ASCII.')
    if (/^(authorization|(x-)?api-?key)$/i.test(name) && namesIn(text).length === 0) {
      source.report(at, 'would be published with the package. Name a `credential` in its place.')
    }
  }
  if (body !== undefined && /GET|HEAD/.test(method))
    source.report(['request', 'body'], `cannot be sent with ${method}. Change the method, or use \`query\`.`)
}

function textsIn(value: unknown, path: PropertyKey[]): Template[] {
  if (typeof value === 'string') return [{ path, text: value }]
  return Object.entries(value ?? {}).flatMap(([key, item]) => textsIn(item, [...path, key]))
}
