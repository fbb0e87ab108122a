import { z } from 'zod'
import type { Effect } from '../../../runtime/core/effect.ts'
import type { RequestTemplate } from '../../../runtime/http/request.ts'
import { PAIR_STYLES, PATH_STYLES } from '../../../runtime/http/styles.ts'
import { choice, report, section } from '../../spec/section.ts'
import { namedValues } from '../../spec/value.ts'
import { headerName } from './credential.ts'

export const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'PATCH', 'DELETE', 'OPTIONS'] as const
const URL_PARTS = /^(https?:\/\/[^/?#]+)([^?#]*)(?:\?([^#]*))?$/i

export function effectOf(method: string): Effect {
  if (method === 'DELETE') return 'destroy'
  return ['GET', 'HEAD', 'OPTIONS', 'QUERY'].includes(method) ? 'read' : 'write'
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

const style = section({
  style: choice([...new Set([...PATH_STYLES, ...PAIR_STYLES])]),
  explode: z.boolean().optional(),
  allowReserved: z.boolean().optional(),
})

export const requestSpec = section({
  method: choice(METHODS).default('GET'),
  url: z.string().superRefine((url, context) => {
    const problem = urlProblem(url)
    if (problem) report(context, [], problem)
  }),
  query: namedValues(z.string()).default({}),
  headers: z.record(headerName, z.string()).default({}),
  cookies: z.record(headerName, z.string()).default({}),
  body: z.unknown().optional().describe('Written as the Content-Type header says, or else as JSON.'),
  files: z.array(z.string()).default([]).describe('The parameters that hold the path of a file to send.'),
  styles: namedValues(style).default({}).describe('How a list or an object is spelt, by parameter, as in OpenAPI.'),
})

export type RequestSpec = z.output<typeof requestSpec>

/** Takes the URL apart: its origin becomes the default of `baseUrl`, and its query joins the spec's. */
export function splitRequest({ method, url, query, headers, cookies, body, files, styles }: RequestSpec): {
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
    ...withoutEmptyParts({ cookies: Object.entries(cookies), files: files.map((name) => name.split('.')), styles }),
  }
  return { origin: new URL(origin).origin, request }
}

export function withoutEmptyParts<Parts extends object>(parts: Parts): Partial<Parts> {
  const isEmpty = (part: unknown): boolean => typeof part === 'object' && Object.keys(part ?? {}).length === 0
  return Object.fromEntries(
    Object.entries(parts).filter(([key, part]) => key === 'body' || !isEmpty(part)),
  ) as Partial<Parts>
}
