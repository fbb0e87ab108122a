import type { PropertySpecs, ValueSpec } from './schema.ts'

/** The part of JSON Schema that dsh accepts. A call is checked against this, however its tool was written. */
export interface JsonSchema extends Omit<
  ValueSpec,
  'type' | 'required' | 'items' | 'properties' | 'additionalProperties' | 'oneOf'
> {
  readonly type?: Exclude<ValueSpec['type'], 'json'>
  readonly required?: readonly string[]
  readonly items?: JsonSchema
  readonly properties?: Readonly<Record<string, JsonSchema>>
  readonly additionalProperties?: boolean
  readonly oneOf?: readonly JsonSchema[]
}

/** The schema of an object with these properties, which are in the notation of tool.yml. */
export function objectSchemaOf(specs: PropertySpecs): JsonSchema {
  const entries = Object.entries(specs)
  const required = entries.filter(([, spec]) => spec.required).map(([name]) => name)
  return {
    type: 'object',
    properties: Object.fromEntries(entries.map(([name, spec]) => [name, jsonSchemaOf(spec)])),
    ...(required.length > 0 && { required }),
  }
}

export function jsonSchemaOf(spec: ValueSpec): JsonSchema {
  const { type, required: _required, items, properties, additionalProperties, oneOf, ...keywords } = spec
  return {
    ...(type !== undefined && type !== 'json' && { type }),
    ...keywords,
    ...(items && { items: jsonSchemaOf(items) }),
    ...(properties && objectSchemaOf(properties)),
    ...(typeof additionalProperties === 'boolean' && { additionalProperties }),
    ...(oneOf && { oneOf: oneOf.map(jsonSchemaOf) }),
  }
}

/** Refuses unknown arguments, unless the schema allows them or lists none, which is how people write "anything". */
export function closedSchema(schema: JsonSchema): JsonSchema {
  return { additionalProperties: Object.keys(schema.properties ?? {}).length === 0, ...schema }
}
