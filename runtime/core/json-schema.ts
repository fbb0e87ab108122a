import { readSchema } from './read-schema.ts'
import type { PropertySpecs, ValueSpec } from './schema.ts'

export type JsonType = Exclude<ValueSpec['type'], 'json' | undefined>

/**
 * The JSON Schema that a call is checked against, however its tool was written. `readSchema` gives one from what
 * people write, and `shownSchemaOf` narrows one to the part that dsh accepts.
 */
export interface JsonSchema extends Omit<
  ValueSpec,
  'type' | 'required' | 'items' | 'properties' | 'additionalProperties' | 'oneOf'
> {
  readonly type?: JsonType | readonly JsonType[]
  readonly exclusiveMinimum?: number
  readonly exclusiveMaximum?: number
  readonly multipleOf?: number
  readonly minLength?: number
  readonly maxLength?: number
  readonly pattern?: string
  readonly format?: string
  readonly items?: JsonSchema
  readonly prefixItems?: readonly JsonSchema[]
  readonly contains?: JsonSchema
  readonly minItems?: number
  readonly maxItems?: number
  readonly uniqueItems?: boolean
  readonly properties?: Readonly<Record<string, JsonSchema>>
  readonly patternProperties?: Readonly<Record<string, JsonSchema>>
  readonly additionalProperties?: boolean | JsonSchema
  readonly propertyNames?: JsonSchema
  readonly required?: readonly string[]
  readonly dependentRequired?: Readonly<Record<string, readonly string[]>>
  readonly minProperties?: number
  readonly maxProperties?: number
  readonly oneOf?: readonly JsonSchema[]
  readonly anyOf?: readonly JsonSchema[]
  readonly allOf?: readonly JsonSchema[]
  readonly not?: JsonSchema
  readonly if?: JsonSchema
  readonly then?: JsonSchema
  readonly else?: JsonSchema
}

/** The types that a schema names. None means any. */
export function typesOf({ type = [] }: JsonSchema): readonly JsonType[] {
  return typeof type === 'string' ? [type] : type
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

/**
 * A tool's parameters as written, ready for checking arguments. Unknown ones are refused, unless the schema allows
 * them, lists none, which is how people write "anything", or lists more in its branches.
 */
export function closedSchema(written: object): JsonSchema {
  const { schema } = readSchema(written)
  const { properties = {}, allOf = [], anyOf = [], oneOf = [] } = schema
  const branches = [...allOf, ...anyOf, ...oneOf, schema.then, schema.else]
  const isOpen = Object.keys(properties).length === 0 || branches.some((branch) => branch?.properties ?? branch?.allOf)
  return { type: 'object', additionalProperties: isOpen, ...schema }
}
