import { fits } from './check.ts'
import type { JsonSchema } from './json-schema.ts'
import { isRecord } from './schema.ts'

/** Fills in every `default`, which dsh only shows to the model. `value` must already be valid, and is not changed. */
export function withDefaults(schema: JsonSchema, value: unknown): unknown {
  const { items, properties, oneOf } = schema
  if (items && Array.isArray(value)) return value.map((item) => withDefaults(items, item))
  if (oneOf && typeof value === 'object') return withDefaults(oneOf.find((branch) => fits(branch, value)) ?? {}, value)
  if (!properties || !isRecord(value)) return value
  const filled = Object.entries(properties).flatMap(([key, property]) => {
    const item = Object.hasOwn(value, key) ? value[key] : copyOf(property.default)
    return item === undefined ? [] : [[key, withDefaults(property, item)]]
  })
  return { ...value, ...Object.fromEntries(filled) }
}

/** A call may change its arguments, and the next must still get the default. */
function copyOf(value: unknown): unknown {
  return typeof value === 'object' ? structuredClone(value) : value
}
