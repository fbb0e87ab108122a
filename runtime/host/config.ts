import Schema from '@deepseek-ai/schemastery'
import { nearestName } from '../core/check.ts'
import { messageOf } from '../core/errors.ts'
import { type PropertySpecs, type ValueSpec, isRecord } from '../core/schema.ts'

const UNFIT_SECRET = 'It does not have the form that the plugin needs.'

/** The plugin's `Config`. Defaults belong here, because a user's patch replaces the row's whole config. */
export function configSchema<Config>(properties: PropertySpecs): Schema<Partial<Config>, Config> {
  const fields = Object.entries(properties).map(([key, spec]) => [
    key,
    spec.secret ? secretField(spec) : valueSchema(spec),
  ])
  return withSecretsUnquoted(Schema.object(Object.fromEntries(fields)), properties) as Schema
}

/** dsh prints why a config does not fit, and the schema's own words quote the value. */
function withSecretsUnquoted(schema: Schema, properties: PropertySpecs): Schema {
  const standard = schema['~standard']
  const validate = (config: unknown): unknown => {
    const result = standard.validate(config)
    if (!('issues' in result) || !result.issues) return result
    const issues = result.issues.map((issue) => {
      const key = String(issue.path?.[0])
      return properties[key]?.secret
        ? {
            message: `${key} is a secret, so its value is not shown. ${UNFIT_SECRET} Text goes in quotes.`,
            path: [key],
          }
        : issue
    })
    return { issues }
  }
  return Object.defineProperty(schema, '~standard', { value: { ...standard, validate } })
}

/** The config with its defaults, checked as dsh checks it. Calling the schema itself would quote a secret. */
export function checkedConfig(schema: Schema, config: object): object {
  const result = schema['~standard'].validate(config) as { value: object; issues?: readonly { message: string }[] }
  if (result.issues) throw new TypeError(result.issues.map(({ message }) => message).join('\n'))
  return result.value
}

/** The value with its defaults. Throws if it does not fit, in words that never quote a secret. */
export function checkedSetting(key: string, spec: ValueSpec, value: unknown): unknown {
  try {
    const [unknown] = unknownWithin(spec, value, key)
    if (unknown) throw new Error(unknown)
    return valueSchema(spec)(structuredClone(value))
  } catch (error) {
    throw new Error(spec.secret ? UNFIT_SECRET : messageOf(error).replace(/\.?$/, '.'), { cause: error })
  }
}

/** The settings forms of later hosts show only volatile fields, which they change with no reload. */
function secretField(spec: ValueSpec): Schema {
  const schema: Schema & { volatile?(): Schema } = valueSchema(spec).role('secret')
  return schema.volatile?.() ?? schema
}

/** The config with plain values. The host gives a volatile field as a reference, which is read at each use. */
export function currentConfig<Config extends object>(config: Config): Config {
  const current = Object.defineProperties({}, configurable(config)) as Config
  for (const [key, value] of Object.entries(config)) {
    if (isVolatile(value)) Object.defineProperty(current, key, { get: () => value.get() })
  }
  return current
}

/** The properties of a config, so that a copy keeps its getters. The host may have frozen it. */
export function configurable(config: object): PropertyDescriptorMap {
  const properties = Object.entries(Object.getOwnPropertyDescriptors(config))
  return Object.fromEntries(properties.map(([key, property]) => [key, { ...property, configurable: true }]))
}

/** A sentence for each key, at any depth, that the plugin does not have. The host lets those through. */
export function unknownSettings(settings: PropertySpecs, config: object, prefix: string = ''): string[] {
  const known = Object.keys(settings)
  return Object.entries(config).flatMap(([key, value]) => {
    if (known.includes(key)) return unknownWithin(settings[key]!, value, `${prefix}${key}`)
    const remedy =
      known.length > 0 ? `The nearest is "${nearestName(key, known)}". All of them: ${known.join(', ')}.` : 'Remove it.'
    return [`"${prefix}${key}" is not a setting, and has no effect. ${remedy}`]
  })
}

function unknownWithin({ items, properties, additionalProperties }: ValueSpec, value: unknown, path: string): string[] {
  if (items && Array.isArray(value))
    return value.flatMap((item, index) => unknownWithin(items, item, `${path}[${index}]`))
  return properties && !additionalProperties && isRecord(value) ? unknownSettings(properties, value, `${path}.`) : []
}

function isVolatile(value: unknown): value is { get(): unknown } {
  return isRecord(value) && typeof value.get === 'function'
}

function objectSchema(properties: PropertySpecs): Schema {
  return Schema.object(Object.fromEntries(Object.entries(properties).map(([key, spec]) => [key, valueSchema(spec)])))
}

function valueSchema(spec: ValueSpec): Schema {
  // Set even when undefined: left alone, a missing list or object would turn into an empty one.
  let schema = shapeSchema(spec).default(spec.default)
  if (spec.description) schema = schema.description(spec.description)
  if (spec.minimum !== undefined) schema = schema.min(spec.minimum)
  if (spec.maximum !== undefined) schema = schema.max(spec.maximum)
  return spec.required ? schema.required() : schema
}

function shapeSchema(spec: ValueSpec): Schema {
  if (spec.oneOf) return Schema.union(spec.oneOf.map(valueSchema))
  if (spec.const !== undefined) return Schema.const(spec.const)
  if (spec.enum) return Schema.union(spec.enum.map((choice) => Schema.const(choice)))
  switch (spec.type) {
    case 'string':
      return Schema.string()
    case 'number':
      return Schema.number()
    case 'integer':
      return Schema.number().step(1)
    case 'boolean':
      return Schema.boolean()
    case 'null':
      return Schema.const(null)
    case 'array':
      return Schema.array(spec.items ? valueSchema(spec.items) : Schema.any())
    case 'object':
      if (spec.properties) return objectSchema(spec.properties)
      return Schema.dict(
        typeof spec.additionalProperties === 'object' ? valueSchema(spec.additionalProperties) : Schema.any(),
      )
    default:
      return Schema.any()
  }
}
