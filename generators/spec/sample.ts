import type { Json, PropertySpecs, ValueSpec } from '../../runtime/core/schema.ts'

/** Arguments for a starter example. */
export function sampleArguments(parameters: PropertySpecs): Record<string, Json> {
  return Object.fromEntries(Object.entries(parameters).map(([name, spec]) => [name, sampleValue(spec)]))
}

/** The example of a starter, whose code returns its arguments. */
export function echoExample(parameters: PropertySpecs): object {
  const sample = sampleArguments(parameters)
  return { title: 'returns its arguments', arguments: sample, result: sample }
}

function sampleValue(spec: ValueSpec): Json {
  switch (spec.type) {
    case 'number':
    case 'integer':
      return 1
    case 'boolean':
      return true
    case 'null':
      return null
    case 'array':
      return [sampleValue(spec.items ?? {})]
    case 'object':
      return sampleArguments(spec.properties ?? {})
    default:
      return 'example'
  }
}
