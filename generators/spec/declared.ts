import { type ValueSchemaSpec, validateJsonSchemaValue, valueSchemaSpecToJsonSchema } from '@deepseek-ai/dsh-tools'
import { type PropertySpecs, type ValueSpec, isRecord } from '../../runtime/core/schema.ts'
import type { SpecPath } from './source.ts'

/** What the host itself would say against a value. */
export function violations(spec: ValueSpec, value: unknown): string[] {
  return validateJsonSchemaValue(valueSchemaSpecToJsonSchema(constraints(spec) as ValueSchemaSpec), value, 'value')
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

/** A copy of a value in which each part that the spec declares goes through `map`, innermost first. */
function mapDeclared(
  spec: ValueSpec | undefined,
  value: unknown,
  path: SpecPath,
  map: (spec: ValueSpec, value: unknown, path: SpecPath) => unknown,
): unknown {
  if (!spec) return value
  const shape = spec.oneOf?.find(({ type }) => type === (Array.isArray(value) ? 'array' : 'object')) ?? spec
  const extra = typeof shape.additionalProperties === 'object' ? shape.additionalProperties : undefined
  let mapped = value
  if (Array.isArray(value)) mapped = value.map((item, index) => mapDeclared(shape.items, item, [...path, index], map))
  if (isRecord(value)) {
    const entries = Object.entries(value)
    mapped = Object.fromEntries(
      entries.map(([key, item]) => [key, mapDeclared(shape.properties?.[key] ?? extra, item, [...path, key], map)]),
    )
  }
  return map(spec, mapped, path)
}

/** The value, with `textAt` in place of each number or boolean that stands where only text fits. */
export function withDeclaredText(
  spec: ValueSpec,
  value: unknown,
  path: SpecPath,
  textAt: (path: SpecPath) => unknown,
): unknown {
  return mapDeclared(spec, value, path, (declared, part, at) => {
    const isScalar = typeof part === 'number' || typeof part === 'boolean'
    const takesText = (declared.oneOf ?? [declared]).some(({ type }) => type === 'string')
    return isScalar && takesText && violations(declared, part).length > 0 ? textAt(at) : part
  })
}

/** The value, with `hide` applied to each part that is declared secret. */
export function mapSecrets(spec: ValueSpec, value: unknown, hide: (secret: unknown) => unknown): unknown {
  return mapDeclared(spec, value, [], ({ secret, oneOf }, part) =>
    secret || oneOf?.some((branch) => branch.secret) ? hide(part) : part,
  )
}

/** The secret parts of a value, but for empty ones. */
export function secretsIn(spec: ValueSpec, value: unknown): unknown[] {
  const secrets: unknown[] = []
  mapSecrets(spec, value, (secret) => secrets.push(secret))
  return secrets.filter((secret) => (typeof secret === 'object' ? Object.keys(secret ?? {}).length > 0 : secret))
}
