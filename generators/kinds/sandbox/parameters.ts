import {
  type ParameterSchemaSpec,
  assertObjectJsonSchema,
  parameterSchemaSpecToJsonSchema,
} from '@deepseek-ai/dsh-tools'
import type { PropertySpecs, ValueSpec } from '../../../runtime/core/schema.ts'
import type { TypedSchema } from '../../../runtime/core/type-text.ts'
import type { SpecView } from '../../spec/source.ts'
import type { SandboxSpec } from './spec.ts'

/** A tool's arguments as the JSON Schema that it registers, and in the notation of `parameters`, near enough to describe it. */
export function argumentsOf(
  { inputSchema, parameters }: SandboxSpec,
  source: SpecView,
): { schema: TypedSchema; parameters: PropertySpecs } {
  if (inputSchema === undefined)
    return { schema: parameterSchemaSpecToJsonSchema(parameters as ParameterSchemaSpec) as TypedSchema, parameters }
  if (Object.keys(parameters).length > 0)
    source.report(['inputSchema'], 'cannot go with `parameters`. Keep one of the two.')
  try {
    assertObjectJsonSchema(inputSchema)
  } catch (error) {
    source.report(['inputSchema'], `is outside what dsh accepts: ${(error as Error).message}.`)
    return { schema: {}, parameters }
  }
  const schema = inputSchema as TypedSchema
  return { schema, parameters: describe(schema).properties ?? {} }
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
