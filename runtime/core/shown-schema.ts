// dsh accepts few keywords. The model reads the others in a description, and `check.ts` enforces them.
import { type JsonSchema, type JsonType, typesOf } from './json-schema.ts'
import { readSchema } from './read-schema.ts'
import { isRecord } from './schema.ts'

const ANNOTATIONS = ['title', 'description', 'default', 'examples'] as const
const SCALARS = ['string', 'integer', 'number', 'boolean', 'null'] as const

/** A tool's parameters, as written, in the form that dsh is given. */
export function shownParameters(written: object): JsonSchema {
  return shownSchemaOf({ type: 'object', ...readSchema(written).schema })
}

/** A schema in dsh's subset. One that is in the subset already comes back the same. */
export function shownSchemaOf(given: JsonSchema): JsonSchema {
  const schema = withBranchesMerged(given)
  const [shape, shownKeywords] = shapeOf(schema)
  const shown: Record<string, unknown> = {}
  const notes: string[] = []
  for (const [keyword, value] of Object.entries(schema)) {
    if (value === undefined) continue
    if (ANNOTATIONS.some((annotation) => annotation === keyword)) shown[keyword] = value
    else if (keyword in shape) shown[keyword] = shape[keyword as keyof JsonSchema]
    else if (keyword !== 'type' && !shownKeywords.includes(keyword))
      notes.push(`${keyword}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
  }
  if (notes.length > 0) shown.description = `${schema.description ?? ''} (${notes.join(', ')})`.trimStart()
  return { ...shown, ...shape }
}

/** What dsh can be told of a schema in its own keywords, and which other keywords that stands for. */
function shapeOf(schema: JsonSchema): [shape: JsonSchema, shownKeywords: string[]] {
  const types = shownTypes(schema)
  if (types.length === 1) return [typedShape(schema, types[0]!), []]
  if (types.length > 1) {
    const oneOf = types.map((type) => typedShape(schema, type))
    return [{ oneOf }, oneOf.flatMap((branch) => Object.keys(branch))]
  }
  const branches = schema.oneOf ?? schema.anyOf
  return branches ? [{ oneOf: branches.map(shownSchemaOf) }, [schema.oneOf ? 'oneOf' : 'anyOf']] : [{}, []]
}

function shownTypes(schema: JsonSchema): readonly JsonType[] {
  const named = typesOf(schema)
  if (named.length > 0) return named
  if (schema.properties) return ['object']
  if (schema.items ?? schema.prefixItems) return ['array']
  const choices = choicesOf(schema) ?? []
  if (choices.some((choice) => typeof choice === 'object' && choice !== null)) return []
  return SCALARS.filter((type) => type !== 'integer' && choices.some((choice) => isOfType(choice, type)))
}

function choicesOf(schema: JsonSchema): readonly unknown[] | undefined {
  return schema.const === undefined ? schema.enum : [schema.const]
}

function isOfType(value: unknown, type: JsonType): boolean {
  if (type === 'integer') return Number.isInteger(value)
  return type === 'null' ? value === null : typeof value === type
}

function typedShape(schema: JsonSchema, type: JsonType): JsonSchema {
  const { items, prefixItems, properties, required, additionalProperties } = schema
  if (type === 'array') return { type, ...(items && !prefixItems && { items: shownSchemaOf(items) }) }
  if (type !== 'object') {
    const choices = choicesOf(schema)?.filter((choice) => isOfType(choice, type)) ?? []
    if (choices.length === 0) return { type }
    return schema.const === undefined ? { type, enum: choices } : { type, const: schema.const }
  }
  const listed = Object.entries(properties ?? {}).map(([name, property]) => [name, shownSchemaOf(property)])
  const unlisted = (required ?? []).filter((name) => !Object.hasOwn(properties ?? {}, name)).map((name) => [name, {}])
  const isPlainlyOpenOrClosed = typeof additionalProperties === 'boolean' && !schema.patternProperties
  return {
    type,
    ...((properties ?? required) && { properties: Object.fromEntries([...listed, ...unlisted]) }),
    ...(required && { required }),
    ...(isPlainlyOpenOrClosed && { additionalProperties }),
  }
}

/** `allOf`, and a union of one branch, read best as one schema. Only the model's view is merged, never the check. */
function withBranchesMerged(schema: JsonSchema): JsonSchema {
  const { allOf = [], ...rest } = schema
  const branches = [...allOf]
  for (const keyword of ['oneOf', 'anyOf'] as const) {
    if (rest[keyword]?.length !== 1) continue
    branches.push(...rest[keyword])
    delete rest[keyword]
  }
  return branches.map(withBranchesMerged).reduce(merged, rest)
}

function merged(schema: JsonSchema, branch: JsonSchema): JsonSchema {
  const required = [...new Set([...(schema.required ?? []), ...(branch.required ?? [])])]
  const hasTwoLists = isRecord(schema.properties) && isRecord(branch.properties)
  return {
    ...branch,
    ...schema,
    ...(hasTwoLists && { properties: { ...branch.properties, ...schema.properties } }),
    ...(required.length > 0 && { required }),
  }
}
