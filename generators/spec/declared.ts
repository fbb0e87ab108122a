import { problemsIn } from '../../runtime/core/check.ts'
import { jsonSchemaOf } from '../../runtime/core/json-schema.ts'
import { type PropertySpecs, type ValueSpec, isRecord } from '../../runtime/core/schema.ts'
import type { SpecPath } from './source.ts'

/** How a value breaks the types, choices and keys that are declared for it. */
export function violations(spec: ValueSpec, value: unknown): string[] {
  return problemsIn(jsonSchemaOf(constraints(spec)), value, 'value')
}

function constraints({
  type,
  enum: options,
  const: constant,
  items,
  properties,
  additionalProperties,
  oneOf,
}: ValueSpec): ValueSpec {
  const property = ([name, spec]: [string, ValueSpec]): [string, ValueSpec] => [
    name,
    { ...constraints(spec), ...(spec.required && { required: true }) },
  ]
  return {
    ...(oneOf ? { oneOf: oneOf.map(constraints) } : { type }),
    ...(options && { enum: options }),
    ...(constant !== undefined && { const: constant }),
    ...(items && { items: constraints(items) }),
    ...(properties && { properties: Object.fromEntries(Object.entries(properties).map(property)) }),
    ...(type === 'object' && { additionalProperties: additionalProperties !== false }),
  }
}

export function closedObject(properties: PropertySpecs): ValueSpec {
  return { type: 'object', properties, additionalProperties: false }
}

/** A copy of a value, with `textAt` in place of each number or boolean that stands where only text fits. */
export function withDeclaredText(
  spec: ValueSpec | undefined,
  value: unknown,
  path: SpecPath,
  textAt: (path: SpecPath) => unknown,
): unknown {
  if (!spec) return value
  const branchOf = (type: ValueSpec['type']): ValueSpec | undefined =>
    (spec.oneOf ?? [spec]).find((branch) => branch.type === type)
  if (Array.isArray(value))
    return value.map((item, index) => withDeclaredText(branchOf('array')?.items, item, [...path, index], textAt))
  if (isRecord(value)) {
    const { properties, additionalProperties } = branchOf('object') ?? {}
    const extra = typeof additionalProperties === 'object' ? additionalProperties : undefined
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        key,
        withDeclaredText(properties?.[key] ?? extra, item, [...path, key], textAt),
      ]),
    )
  }
  const isScalar = typeof value === 'number' || typeof value === 'boolean'
  return isScalar && branchOf('string') && violations(spec, value).length > 0 ? textAt(path) : value
}
