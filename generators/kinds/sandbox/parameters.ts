import { parameterProblems } from '../../../runtime/core/read-schema.ts'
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
  const problems = parameterProblems(inputSchema)
  if (problems.length === 0) return inputSchema as TypedSchema
  source.report(['inputSchema'], `cannot be used: ${problems.join('; ')}.`)
  return undefined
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
