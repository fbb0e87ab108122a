import { fits } from './check.ts'
import type { JsonSchema } from './json-schema.ts'
import { isRecord } from './schema.ts'

/** Fills in every `default`, which dsh only shows to the model. `value` must already be valid, and is not changed. */
export function withDefaults(schema: JsonSchema, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value
  const chosen = [schema.oneOf, schema.anyOf].map((branches) => branches?.find((branch) => fits(branch, value)))
  let filled = withOwnDefaults(schema, value)
  for (const branch of [...chosen, ...(schema.allOf ?? [])]) if (branch) filled = withDefaults(branch, filled)
  return filled
}

function withOwnDefaults({ items, prefixItems, properties }: JsonSchema, value: unknown): unknown {
  if (Array.isArray(value) && (items ?? prefixItems))
    return value.map((item, index) => withDefaults(prefixItems?.[index] ?? items ?? {}, item))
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
