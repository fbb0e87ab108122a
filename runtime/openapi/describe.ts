// What the model reads of one operation.
import { type JsonSchema, ToolError } from '../core/index.ts'
import type { ApiOperation, Catalog } from './catalog.ts'
import { packSchemas, unpackSchema } from './schemas.ts'
import { firstSentence } from './sentence.ts'

const ROOMY_LENGTH = 40_000

type Described = Pick<ApiOperation, 'route' | 'effect' | 'summary' | 'description' | 'deprecated' | 'returns'> & {
  operation: string
  arguments: object
  note?: string
}

/** Each is briefer than the one before. None leaves out a field or a rule. */
const WORDINGS: readonly ((schema: JsonSchema) => JsonSchema)[] = [
  (schema) => schema,
  ({ description, examples: _examples, ...rest }) => ({
    ...rest,
    description: description && firstSentence(description),
  }),
  ({ description: _description, examples: _examples, ...rest }) => rest,
]

export function describeOperation(catalog: Catalog, operation: ApiOperation, part: string = ''): Described {
  const { id, route, effect, summary, description, deprecated, returns } = operation
  let schema: object = {}
  let isShortened = false
  for (const wording of WORDINGS) {
    isShortened = wording !== WORDINGS[0]
    const whole = unpackSchema(operation.schema, catalog.definitions, wording)
    const { roots, definitions } = packSchemas([partOf(whole, part)])
    schema = { ...roots[0], ...(definitions.length > 0 && { $defs: { ...definitions } }) }
    if (JSON.stringify(schema).length <= ROOMY_LENGTH) break
  }
  const note = isShortened
    ? 'The schema is whole, but its descriptions are cut. Give "part", as in body.name, to read those of one field.'
    : undefined
  return { operation: id, route, effect, summary, description, deprecated, returns, note, arguments: schema }
}

/** A field, by the keys that lead to it. Lists and unions on the way need no step. */
function partOf(whole: JsonSchema, part: string): JsonSchema {
  const keys = part.replace(/\[\d*\]/g, '').split('.')
  let found = [whole]
  for (const key of keys.filter(Boolean)) {
    const holders = new Set(found)
    for (const { items, anyOf = [], allOf = [] } of holders) {
      for (const inner of [...anyOf, ...allOf, ...(items ? [items] : [])]) holders.add(inner)
    }
    const fields = [...holders].flatMap(({ properties = {} }) => Object.entries(properties))
    found = [...new Set(fields.filter(([name]) => name === key).map(([, schema]) => schema))]
    if (found.length === 0) {
      const names = [...new Set(fields.map(([name]) => name))].join(', ') || 'none'
      throw new ToolError(
        'INVALID_ARGS',
        `"part" names the field ${JSON.stringify(key)}, which is not there.`,
        `The fields there are: ${names}.`,
      )
    }
  }
  return found.length === 1 ? found[0]! : { anyOf: found }
}
