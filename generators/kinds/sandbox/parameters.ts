import { type ParameterSchemaSpec, parameterSchemaSpecToJsonSchema } from '@deepseek-ai/dsh-tools'
import type { PropertySpecs, ValueSpec } from '../../../runtime/core/schema.ts'
import type { TypedSchema } from '../../../runtime/core/type-text.ts'
import type { SandboxSpec } from './spec.ts'

/** The JSON Schema that the tool registers, in whichever way the spec gives it. */
export function inputSchemaOf({ inputSchema, parameters }: SandboxSpec): TypedSchema {
  return (inputSchema ?? parameterSchemaSpecToJsonSchema(parameters as ParameterSchemaSpec)) as TypedSchema
}

/** The same in the notation of `parameters`, near enough to describe it. */
export function parametersOf({ inputSchema, parameters }: SandboxSpec): PropertySpecs {
  return inputSchema ? (describe(inputSchema).properties ?? {}) : parameters
}

function describe({ required, properties, items, oneOf, ...rest }: TypedSchema): ValueSpec {
  const property = ([name, schema]: [string, TypedSchema]): [string, ValueSpec] => [
    name,
    { ...describe(schema), ...(Array.isArray(required) && required.includes(name) && { required: true }) },
  ]
  return {
    ...(rest as ValueSpec),
    properties: properties && Object.fromEntries(Object.entries(properties).map(property)),
    items: items && describe(items),
    oneOf: oneOf?.map(describe),
  }
}
