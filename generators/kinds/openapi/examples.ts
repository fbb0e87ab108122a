// The calls that a package's tests make against a mock: the author's, or else a few that follow the document.
import { fits } from '../../../runtime/core/check.ts'
import { ToolError } from '../../../runtime/core/errors.ts'
import { fillUrl } from '../../../runtime/http/request.ts'
import type { ApiOperation } from '../../../runtime/openapi/catalog.ts'
import { valuesFor } from '../../../runtime/openapi/values.ts'
import type { SpecView } from '../../spec/source.ts'
import { type HttpExample, withExactBodies } from '../http/fields.ts'
import type { Served } from './derive.ts'
import { type Taste, sampleOf } from './sample.ts'

const ONLY_REQUIRED: Taste = { text: 'example', listLength: 1, wantsOptional: () => false }
const MAX_TRIES = 20

export function examplesOf(served: readonly Served[], source: SpecView): Map<ApiOperation, HttpExample[]> {
  const written = served.flatMap(({ operation, override }) =>
    override?.examples.length
      ? [[operation, withExactBodies(override.examples, ['operations', override.key, 'examples'], source)] as const]
      : [],
  )
  if (written.length > 0) return new Map(written)

  const examples = new Map<ApiOperation, HttpExample[]>()
  const operations = served.map(({ operation }) => operation).filter(isEasyToMock)
  for (const candidates of Map.groupBy(operations, ({ effect }) => effect).values()) {
    // One with arguments shows more.
    const inOrder = candidates
      .toSorted((a, b) => Number(!a.schema.required) - Number(!b.schema.required))
      .slice(0, MAX_TRIES)
    for (const operation of inOrder) {
      const example = madeExample(operation)
      if (!example) continue
      examples.set(operation, [example])
      break
    }
  }
  return examples
}

function isEasyToMock({ request, server, response }: ApiOperation): boolean {
  return !request.files && server === undefined && response === undefined
}

/** Undefined if the made-up arguments do not suit the operation. */
function madeExample(operation: ApiOperation): HttpExample | undefined {
  const { schema, request, credentials, route } = operation
  const args = sampleOf(schema, ONLY_REQUIRED) as Record<string, unknown>
  if (!fits(schema, args)) return undefined
  try {
    const url = fillUrl(request, new URL('http://localhost'), valuesFor(operation, args, {}))
    const hasKeyInUrl = credentials.some(({ places }) => places.some(({ query }) => query))
    const mock = {
      expectUrl: hasKeyInUrl ? undefined : url.pathname + url.search,
      status: 204,
      headers: { 'x-ratelimit-remaining': '99' },
    }
    return { title: `requests ${route}`, arguments: args, mock, text: 'Status 204' }
  } catch (error) {
    if (error instanceof ToolError) return undefined
    throw error
  }
}
