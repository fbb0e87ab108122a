import { type ValueSchemaSpec, validateJsonSchemaValue, valueSchemaSpecToJsonSchema } from '@deepseek-ai/dsh-tools'
import { type PropertySpecs, type ValueSpec, isRecord } from '../core/schema.ts'

/** Fills in every `default`, which the host only shows to the model. `values` must already be valid, and is not changed. */
export function withDefaults(properties: PropertySpecs, values: Record<string, unknown>): Record<string, unknown> {
  const filled = Object.entries(properties).flatMap(([key, spec]) => {
    const value = Object.hasOwn(values, key) ? values[key] : structuredClone(spec.default)
    return value === undefined ? [] : [[key, fillValue(spec, value)]]
  })
  return { ...values, ...Object.fromEntries(filled) }
}

function fillValue(spec: ValueSpec, value: unknown): unknown {
  const { items, properties, oneOf } = spec
  if (properties && isRecord(value)) return withDefaults(properties, value)
  if (items && Array.isArray(value)) return value.map((item) => fillValue(items, item))
  if (oneOf && typeof value === 'object') return fillValue(oneOf.find((branch) => accepts(branch, value)) ?? {}, value)
  return value
}

function accepts(spec: ValueSpec, value: unknown): boolean {
  return validateJsonSchemaValue(valueSchemaSpecToJsonSchema(spec as ValueSchemaSpec), value).length === 0
}
