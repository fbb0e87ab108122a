import type { JsonSchema } from '../../../runtime/core/json-schema.ts'

/** A union with more is taken for any value. */
export const MAX_VARIANTS = 300

const knownVariants = new WeakMap<JsonSchema, JsonSchema[]>()

/** The schema as alternatives with no unions. Each has the keywords that stood beside its union. */
export function variantsOf(schema: JsonSchema): JsonSchema[] {
  if (!schema.anyOf) return [schema]
  const known = knownVariants.get(schema)
  if (known) return known
  const { anyOf, allOf = [], ...beside } = schema
  const inner = [...anyOf, ...allOf].flatMap(variantsOf)
  const variants = (inner.length > MAX_VARIANTS ? [{}] : inner).map((branch: JsonSchema) => ({
    ...beside,
    ...branch,
    ...(beside.properties && { properties: { ...branch.properties, ...beside.properties } }),
    required: [...(beside.required ?? []), ...(branch.required ?? [])],
  }))
  knownVariants.set(schema, variants)
  return variants
}
