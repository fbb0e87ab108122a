import { closest } from 'fastest-levenshtein'
import { isSameJson, unmetConstraint } from './constraints.ts'
import { isExactNumber } from './exact-number.ts'
import { type JsonSchema, typesOf } from './json-schema.ts'
import { matches, withPatternTimeout } from './patterns.ts'
import { isRecord } from './schema.ts'
import { shorten } from './text.ts'

const MAX_NAME_SHOWN = 100

const TYPES = {
  string: { noun: 'a string', accepts: (value: unknown) => typeof value === 'string' },
  number: { noun: 'a number', accepts: (value: unknown) => Number.isFinite(value) },
  integer: { noun: 'an integer', accepts: (value: unknown) => Number.isInteger(value) },
  boolean: { noun: 'a boolean', accepts: (value: unknown) => typeof value === 'boolean' },
  null: { noun: 'null', accepts: (value: unknown) => value === null },
  array: { noun: 'an array', accepts: Array.isArray },
  object: { noun: 'an object', accepts: (value: unknown) => isRecord(value) && !isExactNumber(value) },
}

/** Every way in which a value breaks a schema, in words for the model. `path` names the value among the arguments. */
export function problemsIn(schema: JsonSchema, value: unknown, path: string = ''): string[] {
  return withPatternTimeout(schema, () => problemsAt(schema, value, path))
}

export function fits(schema: JsonSchema, value: unknown): boolean {
  return problemsIn(schema, value).length === 0
}

function problemsAt(schema: JsonSchema, value: unknown, path: string): string[] {
  const unmet = unmetByValue(schema, numberIn(value))
  if (unmet) return [`${subjectOf(path)} must ${unmet}`]
  const problems = Array.isArray(value)
    ? itemProblems(schema, value, path)
    : TYPES.object.accepts(value)
      ? propertyProblems(schema, value as Record<string, unknown>, path)
      : []
  return problems.length > 0 ? problems : branchProblems(schema, value, path)
}

function passes(schema: JsonSchema, value: unknown): boolean {
  return problemsAt(schema, value, '').length === 0
}

function subjectOf(path: string): string {
  return path === '' ? 'the arguments' : `"${path}"`
}

function unmetByValue(schema: JsonSchema, value: unknown): string | undefined {
  const types = typesOf(schema)
  if (types.length > 0 && !types.some((type) => TYPES[type].accepts(value)))
    return `be ${types.map((type) => TYPES[type].noun).join(' or ')}`
  if (schema.enum && !schema.enum.some((choice) => isSameJson(choice, value)))
    return `be one of ${JSON.stringify(schema.enum)}`
  if (schema.const !== undefined && !isSameJson(schema.const, value)) return `be ${JSON.stringify(schema.const)}`
  return unmetConstraint(schema, value)
}

/** The keywords that hold more schemas for the same value. */
function branchProblems(schema: JsonSchema, value: unknown, path: string): string[] {
  const { allOf = [], anyOf, oneOf, not } = schema
  const problems = allOf.flatMap((branch) => problemsAt(branch, value, path))
  if (anyOf) problems.push(...unionProblems('anyOf', anyOf, value, path))
  if (oneOf) problems.push(...unionProblems('oneOf', oneOf, value, path))
  if (not && passes(not, value)) problems.push(`${subjectOf(path)} must not match ${JSON.stringify(not)}`)
  const consequence = schema.if && (passes(schema.if, value) ? schema.then : schema.else)
  return consequence ? [...problems, ...problemsAt(consequence, value, path)] : problems
}

function unionProblems(
  keyword: 'anyOf' | 'oneOf',
  branches: readonly JsonSchema[],
  value: unknown,
  path: string,
): string[] {
  const results = branches.map((branch) => problemsAt(branch, value, path))
  const matched = results.filter((problems) => problems.length === 0).length
  if (keyword === 'oneOf' ? matched === 1 : matched > 0) return []
  const reasons = matched === 0 ? `: ${results.map(([first]) => first).join(', or ')}` : ''
  const wanted = keyword === 'oneOf' ? `exactly one oneOf branch (matched ${matched})` : 'an anyOf branch'
  return [`${subjectOf(path)} must match ${wanted}${reasons}`]
}

function itemProblems({ items, prefixItems, contains }: JsonSchema, value: unknown[], path: string): string[] {
  if (contains && !value.some((item) => passes(contains, item)))
    return [`${subjectOf(path)} must hold an item that matches ${JSON.stringify(contains)}`]
  if (!items && !prefixItems) return []
  return value.flatMap((item, index) => problemsAt(prefixItems?.[index] ?? items ?? {}, item, `${path}[${index}]`))
}

function propertyProblems(schema: JsonSchema, value: Record<string, unknown>, path: string): string[] {
  const { properties = {}, required = [], additionalProperties, propertyNames, dependentRequired = {} } = schema
  const patterns = Object.entries(schema.patternProperties ?? {})
  const pathOf = (key: string): string => (path === '' ? key : `${path}.${key}`)
  const problems: string[] = []
  const unknown: string[] = []
  for (const [key, item] of Object.entries(value)) {
    const schemas = patterns.filter(([pattern]) => matches(pattern, key)).map(([, matching]) => matching)
    if (Object.hasOwn(properties, key)) schemas.push(properties[key]!)
    if (schemas.length === 0 && typeof additionalProperties === 'object') schemas.push(additionalProperties)
    if (schemas.length === 0 && additionalProperties === false) unknown.push(key)
    for (const each of schemas) problems.push(...problemsAt(each, item, pathOf(key)).slice(0, 100))
    if (propertyNames) problems.push(...problemsAt(propertyNames, key, pathOf(key)).map((text) => `the key ${text}`))
  }
  const dependents = Object.entries(dependentRequired).flatMap(([key, keys]) => (Object.hasOwn(value, key) ? keys : []))
  for (const key of [...required, ...dependents])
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
export function nearestName(key: string, names: string[]): string {
  const plain = (name: string): string => name.toLowerCase().replace(/[-_]/g, '')
  return names.find((name) => plain(name) === plain(key)) ?? closest(key, names)
}

function numberIn(value: unknown): unknown {
  return isExactNumber(value) ? Number(value.rawJSON) : value
}
