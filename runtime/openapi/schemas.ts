// Schemas share parts and hold themselves. In memory they are a graph, and in JSON the shared parts are references.
import type { JsonSchema } from '../core/json-schema.ts'

const REFERENCE = '#/$defs/'
const MAX_INLINE_TEXT = 80
/** A deeper part is written apart, so that no document can exhaust the stack. */
const MAX_TREE_DEPTH = 50

type Change = (schema: JsonSchema) => JsonSchema

/** A copy with each schema directly inside it changed. These are the keywords that the importer keeps. */
function withChildren(schema: JsonSchema, change: Change): JsonSchema {
  const { items, prefixItems, properties, additionalProperties, anyOf, allOf } = schema
  const copy: { -readonly [Key in keyof JsonSchema]: JsonSchema[Key] } = { ...schema }
  if (items) copy.items = change(items)
  if (prefixItems) copy.prefixItems = prefixItems.map(change)
  if (properties)
    copy.properties = Object.fromEntries(Object.entries(properties).map(([name, part]) => [name, change(part)]))
  if (typeof additionalProperties === 'object') copy.additionalProperties = change(additionalProperties)
  if (anyOf) copy.anyOf = anyOf.map(change)
  if (allOf) copy.allOf = allOf.map(change)
  return copy
}

function childrenOf({
  items,
  prefixItems = [],
  properties = {},
  additionalProperties,
  anyOf = [],
  allOf = [],
}: JsonSchema): JsonSchema[] {
  const children = [...prefixItems, ...Object.values(properties), ...anyOf, ...allOf]
  if (items) children.push(items)
  if (typeof additionalProperties === 'object') children.push(additionalProperties)
  return children
}

/** The graph as trees. A part that is used twice is written once, unless it is short. */
export function packSchemas(roots: readonly JsonSchema[]): { roots: JsonSchema[]; definitions: JsonSchema[] } {
  const depths = new Map(roots.map((root) => [root, 0]))
  const shared = new Map<JsonSchema, number>()
  for (const [schema, depth] of depths) {
    for (const child of childrenOf(schema)) {
      const startsTree = depths.has(child) ? !isShort(child) : depth === MAX_TREE_DEPTH
      if (startsTree && !shared.has(child)) shared.set(child, shared.size)
      if (!depths.has(child)) depths.set(child, startsTree ? 0 : depth + 1)
    }
  }
  const inPlace: Change = (schema) =>
    shared.has(schema) ? ({ $ref: REFERENCE + shared.get(schema) } as JsonSchema) : withChildren(schema, inPlace)
  const written: Change = (schema) => withChildren(schema, inPlace)
  return { roots: roots.map(written), definitions: [...shared.keys()].map(written) }
}

function isShort(schema: JsonSchema): boolean {
  return (
    childrenOf(schema).length === 0 &&
    (schema.description?.length ?? 0) + 10 * (schema.enum?.length ?? 0) <= MAX_INLINE_TEXT
  )
}

/** The graph again, with `change` applied to each part. */
export function unpackSchema(root: JsonSchema, definitions: readonly JsonSchema[], change: Change): JsonSchema {
  const made = new Map<string, JsonSchema>()
  const unpack: Change = (schema) => {
    const { $ref } = schema as { $ref?: string }
    if ($ref === undefined) return change(withChildren(schema, unpack))
    // It is filled in below, because a definition may lead back to itself.
    if (!made.has($ref)) made.set($ref, {})
    return made.get($ref)!
  }
  const graph = unpack(root)
  for (const [$ref, schema] of made) Object.assign(schema, unpack(definitions[Number($ref.slice(REFERENCE.length))]!))
  return graph
}
