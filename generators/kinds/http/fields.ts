// The keys and settings that the kinds `http` and `openapi` share.
import { z } from 'zod'
import type { PropertySpecs, ValueSpec } from '../../../runtime/core/schema.ts'
import { exampleFields } from '../../spec/fields.ts'
import { section } from '../../spec/section.ts'
import type { SpecPath, SpecView } from '../../spec/source.ts'
import { maxBytesField, readingFields, resultSpec } from '../recipe/fields.ts'
import { headerName } from './credential.ts'

export const OUTPUT: ValueSpec = resultSpec({
  status: { type: 'integer', required: true },
  headers: { type: 'object', additionalProperties: true, description: 'Those on paging, counts and rate limits.' },
  file: { type: 'string', description: 'Where a binary answer was saved.' },
})

export const responseSpec = section({
  ...readingFields,
  maxBytes: maxBytesField(64_000_000),
  headers: z.array(headerName).optional().describe('More headers to show, beside those on paging and rate limits.'),
}).prefault({})

const mock = section({
  expectUrl: z.string().optional().describe('The path and query that the tool must ask for.'),
  expectHeaders: z.record(headerName, z.string()).optional(),
  expectBody: z.unknown().optional(),
  status: z.int().min(200).max(599).optional(),
  headers: z.record(headerName, z.string()).optional(),
  body: z.unknown().optional(),
})

export const examplesSpec = z.array(section({ ...exampleFields, mock: mock.default({}) })).default([])

export type HttpExample = z.output<typeof examplesSpec>[number]

/** The examples at `path`, with the numbers in their bodies as they were typed. */
export function withExactBodies(examples: readonly HttpExample[], path: SpecPath, source: SpecView): HttpExample[] {
  return examples.map((example, index) => {
    const json = (key: string): unknown => source.takeAsJson([...path, index, 'mock', key])
    return { ...example, mock: { ...example.mock, expectBody: json('expectBody'), body: json('body') } }
  })
}

export function httpConfig(baseUrl: string | undefined, tokenUrl: string | undefined): PropertySpecs {
  const tokenDescription = 'Where the OAuth2 client id and secret are sent. A path is on the origin of baseUrl.'
  return {
    baseUrl: { type: 'string', default: baseUrl, description: 'Where requests go. It may end in a path.' },
    ...(tokenUrl !== undefined && { tokenUrl: { type: 'string', default: tokenUrl, description: tokenDescription } }),
    allowHosts: {
      type: 'array',
      items: { type: 'string' },
      default: [],
      description: 'Local or private hosts that a redirect may lead to.',
    },
  }
}

/** A token address on the API's own origin is kept as a path, so that it moves with `baseUrl`. */
export function relativeToApi(tokenUrl: string, baseUrl: string | undefined): string {
  const url = URL.parse(tokenUrl)
  return url && url.origin === URL.parse(baseUrl ?? '')?.origin ? url.pathname + url.search : tokenUrl
}
