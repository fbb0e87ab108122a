import { assertObjectJsonSchema } from '@deepseek-ai/dsh-tools'
import type { PropertySpecs, ValueSpec } from '../../../runtime/core/schema.ts'
import type { TypedSchema } from '../../../runtime/core/type-text.ts'
import type { SpecView } from '../../spec/source.ts'
import type { SandboxSpec } from './spec.ts'

export function checkedInputSchema(
  { inputSchema, parameters }: SandboxSpec,
  source: SpecView,
): TypedSchema | undefined {
  if (inputSchema === undefined) return undefined
  if (Object.keys(parameters).length > 0)
    source.report(['inputSchema'], 'cannot go with `parameters`. Keep one of the two.')
  try {
    assertObjectJsonSchema(inputSchema)
    return inputSchema as TypedSchema
  } catch (error) {
    source.report(['inputSchema'], `is outside what dsh accepts: ${(error as Error).message}.`)
    return undefined
  }
}

/** A JSON Schema in the notation of `parameters`, near enough to describe it. */
export function parametersOf(inputSchema: TypedSchema): PropertySpecs {
  return describe(inputSchema).properties ?? {}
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
