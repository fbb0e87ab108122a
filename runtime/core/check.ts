import { closest } from 'fastest-levenshtein'
import { isExactNumber } from './exact-number.ts'
import type { JsonSchema } from './json-schema.ts'
import { isRecord } from './schema.ts'
import { shorten } from './text.ts'

const MAX_NAME_SHOWN = 100

const TYPES = {
  string: { noun: 'a string', accepts: (value: unknown) => typeof value === 'string' },
  number: { noun: 'a number', accepts: (value: unknown) => Number.isFinite(numberIn(value)) },
  integer: { noun: 'an integer', accepts: (value: unknown) => Number.isInteger(numberIn(value)) },
  boolean: { noun: 'a boolean', accepts: (value: unknown) => typeof value === 'boolean' },
  null: { noun: 'null', accepts: (value: unknown) => value === null },
  array: { noun: 'an array', accepts: Array.isArray },
  object: { noun: 'an object', accepts: (value: unknown) => isRecord(value) && !isExactNumber(value) },
}

/** Every way in which a value breaks a schema, in words for the model. `path` names the value among the arguments. */
export function problemsIn(schema: JsonSchema, value: unknown, path: string = ''): string[] {
  const subject = path === '' ? 'the arguments' : `"${path}"`
  if (schema.oneOf) return unionProblems(schema.oneOf, value, path)
  if (schema.type && !TYPES[schema.type].accepts(value)) return [`${subject} must be ${TYPES[schema.type].noun}`]
  if (schema.enum && !schema.enum.includes(value)) return [`${subject} must be one of ${JSON.stringify(schema.enum)}`]
  if (schema.const !== undefined && value !== schema.const)
    return [`${subject} must be ${JSON.stringify(schema.const)}`]

  const { items } = schema
  if (items && Array.isArray(value)) return value.flatMap((item, index) => problemsIn(items, item, `${path}[${index}]`))
  return schema.type === 'object' ? propertyProblems(schema, value as Record<string, unknown>, path) : []
}

export function fits(schema: JsonSchema, value: unknown): boolean {
  return problemsIn(schema, value).length === 0
}

function unionProblems(branches: readonly JsonSchema[], value: unknown, path: string): string[] {
  const results = branches.map((branch) => problemsIn(branch, value, path))
  const matches = results.filter((problems) => problems.length === 0).length
  if (matches === 1) return []
  const reasons = matches === 0 ? `: ${results.map(([first]) => first).join(', or ')}` : ''
  return [`"${path}" must match exactly one oneOf branch (matched ${matches})${reasons}`]
}

function propertyProblems(schema: JsonSchema, value: Record<string, unknown>, path: string): string[] {
  const { properties = {}, required = [], additionalProperties } = schema
  const pathOf = (key: string): string => (path === '' ? key : `${path}.${key}`)
  const problems: string[] = []
  const unknown: string[] = []
  for (const [key, item] of Object.entries(value)) {
    if (Object.hasOwn(properties, key)) problems.push(...problemsIn(properties[key]!, item, pathOf(key)).slice(0, 100))
    else if (additionalProperties === false) unknown.push(key)
  }
  for (const key of required)
    if (!Object.hasOwn(value, key)) problems.push(`missing required property "${pathOf(key)}"`)
  return unknown.length > 0 ? [unknownProblem(unknown, Object.keys(properties), pathOf), ...problems] : problems
}

function unknownProblem(unknown: string[], accepted: string[], pathOf: (key: string) => string): string {
  const named = unknown.slice(0, 10).map((whole) => {
    const key = shorten(whole, MAX_NAME_SHOWN)
    const hint = accepted.length > 0 ? ` (the nearest is "${nearestName(key, accepted)}")` : ''
    return `${JSON.stringify(pathOf(key))}${hint}`
  })
  return `unknown argument ${named.join(', ')}. Accepted: ${accepted.join(', ') || 'none'}`
}

/** Letter case and separators do not count, so `repo_dir` is nearest to `repoDir`. */
function nearestName(key: string, names: string[]): string {
  const plain = (name: string): string => name.toLowerCase().replace(/[-_]/g, '')
  return names.find((name) => plain(name) === plain(key)) ?? closest(key, names)
}

function numberIn(value: unknown): unknown {
  return isExactNumber(value) ? Number(value.rawJSON) : value
}
