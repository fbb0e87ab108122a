// Reads a JSON Schema as people and models write it, in any draft, into the one spelling that the checks know.
import { regExpOf } from './formats.ts'
import type { JsonSchema } from './json-schema.ts'
import { isRecord } from './schema.ts'

/** References are written out, and a few that name each other twice could otherwise fill the memory. */
const MAX_NODES = 20_000
const MAX_DEPTH = 128
const TYPES = ['string', 'number', 'integer', 'boolean', 'null', 'array', 'object']

type Node = Record<string, unknown>
type Rule = readonly [wanted: string, accepts: (value: unknown) => boolean]

const isText = (value: unknown): value is string => typeof value === 'string'
const isNames = (value: unknown): boolean => Array.isArray(value) && value.every(isText)
const isFilled = (value: unknown): value is unknown[] => Array.isArray(value) && value.length > 0
const isPattern = (value: unknown): boolean => isText(value) && regExpOf(value) !== undefined
const isType = (value: unknown): boolean => TYPES.includes(value as string)

/** The keywords whose values are not schemas. */
const RULES = new Map<string, Rule>([
  ['type', [`one of ${TYPES.join(', ')}`, (type) => (isFilled(type) ? type.every(isType) : isType(type))]],
  ['enum', ['a list of values', isFilled]],
  ['pattern', ['a JavaScript regular expression', isPattern]],
  ['required', ['a list of property names', isNames]],
  ['multipleOf', ['a number above 0', (step) => typeof step === 'number' && step > 0]],
  ['dependentRequired', ['lists of property names', (lists) => isRecord(lists) && Object.values(lists).every(isNames)]],
  ...ruleFor('minimum maximum exclusiveMinimum exclusiveMaximum', ['a number', Number.isFinite]),
  ...ruleFor('minLength maxLength minItems maxItems minProperties maxProperties', ['an integer', Number.isInteger]),
  ...ruleFor('description title format contentEncoding contentMediaType', ['a string', isText]),
  ...ruleFor('uniqueItems deprecated readOnly writeOnly', ['true or false', (flag) => typeof flag === 'boolean']),
  ...ruleFor('const default examples', ['any value', () => true]),
])
const ONE_SCHEMA = new Set(['items', 'contains', 'additionalProperties', 'propertyNames', 'not', 'if', 'then', 'else'])
const SCHEMA_LIST = new Set(['oneOf', 'anyOf', 'allOf', 'prefixItems'])
const SCHEMA_MAP = new Set(['properties', 'patternProperties'])
/** These say nothing about a value. */
const BOOKKEEPING = /^(\$schema|\$id|\$comment|\$defs|definitions|x-.*)$/

function ruleFor(keywords: string, rule: Rule): [string, Rule][] {
  return keywords.split(' ').map((keyword) => [keyword, rule])
}

/** Why this cannot be the parameters of a tool. */
export function parameterProblems(written: unknown): string[] {
  const { schema, problems } = readSchema(written)
  if (problems.length > 0) return problems
  if ((schema.type ?? (schema.properties && 'object')) !== 'object') return ['schema.type must be "object"']
  const { properties, required = [], allOf, additionalProperties = false } = schema
  const unlisted =
    properties && !allOf && !additionalProperties && required.find((key) => !Object.hasOwn(properties, key))
  return unlisted ? [`schema.required names "${unlisted}", which is not in properties`] : []
}

/** `schema` lacks each keyword that `problems` names, because it is malformed or cannot be checked. */
export function readSchema(root: unknown): { schema: JsonSchema; problems: string[] } {
  const problems: string[] = []
  const ancestors = new Set<unknown>()
  let nodes = 0

  function refuse(path: string, problem: string): undefined {
    problems.push(`${path} ${problem}`)
  }

  function read(given: unknown, path: string): Node {
    if (typeof given === 'boolean') return given ? {} : { not: {} }
    if (!isRecord(given)) return refuse(path, 'must be a schema object') ?? {}
    if (ancestors.has(given)) return refuse(path, 'holds itself. Use {"type": "object"} for the inner level') ?? {}
    if (++nodes > MAX_NODES || ancestors.size > MAX_DEPTH) return refuse(path, 'makes the schema too large') ?? {}
    ancestors.add(given)
    const { $ref, ...keywords } = respelled(given)
    const node: Node = {}
    for (const [keyword, value] of Object.entries(keywords)) {
      const accepted = value === undefined ? undefined : readKeyword(keyword, value, `${path}.${keyword}`)
      if (accepted !== undefined) node[keyword] = accepted
    }
    const target = $ref === undefined ? undefined : readReference($ref, `${path}.$ref`)
    ancestors.delete(given)
    if (!target) return node
    const overlaps = Object.keys(node).some((key) => key in target && !/^(description|title|default)$/.test(key))
    return overlaps ? { ...node, allOf: [target, ...((node.allOf ?? []) as Node[])] } : { ...target, ...node }
  }

  function readKeyword(keyword: string, value: unknown, path: string): unknown {
    const rule = RULES.get(keyword)
    if (rule) return rule[1](value) ? value : refuse(path, `must be ${rule[0]}`)
    if (keyword === 'additionalProperties' && typeof value === 'boolean') return value
    if (ONE_SCHEMA.has(keyword)) return read(value, path)
    if (SCHEMA_LIST.has(keyword)) {
      if (!isFilled(value)) return refuse(path, 'must be a list of schemas')
      return value.map((branch, index) => read(branch, `${path}[${index}]`))
    }
    if (!SCHEMA_MAP.has(keyword))
      return BOOKKEEPING.test(keyword) ? undefined : refuse(path, 'is not a keyword that can be checked. Remove it')
    if (!isRecord(value)) return refuse(path, 'must be an object of schemas')
    if (keyword === 'patternProperties' && !Object.keys(value).every(isPattern))
      return refuse(path, 'must have JavaScript regular expressions as its keys')
    const entries = Object.entries(value).map(([name, item]) => [name, read(item, `${path}.${name}`)])
    return Object.fromEntries(entries)
  }

  function readReference(reference: unknown, path: string): Node | undefined {
    const [start, ...steps] = String(reference).split('/')
    let target = start === '#' ? root : undefined
    for (const step of steps) {
      const key = step.replaceAll('~1', '/').replaceAll('~0', '~')
      target = Object.hasOwn(Object(target), key) ? (target as Node)[key] : undefined
    }
    return target === undefined ? refuse(path, 'must name a part of this schema, as #/$defs/name') : read(target, path)
  }

  return { schema: read(root, 'schema'), problems }
}

/** The spellings of older drafts and of OpenAPI, in today's. */
function respelled(given: Node): Node {
  const { nullable, example, ...node } = given
  if (nullable === true && isText(node.type) && node.type !== 'null') node.type = [node.type, 'null']
  if (nullable === true && isFilled(node.enum) && !node.enum.includes(null)) node.enum = [...node.enum, null]
  if (example !== undefined) node.examples ??= [example]
  if (Array.isArray(node.items))
    Object.assign(node, { prefixItems: node.items, items: node.additionalItems, additionalItems: undefined })
  for (const [exclusive, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (typeof node[exclusive] === 'boolean') node[exclusive] = node[exclusive] ? node[bound] : undefined
  }
  // `required: true` on a property is read by the object that holds it.
  if (typeof node.required === 'boolean') node.required = undefined
  const properties = Object.entries(isRecord(node.properties) ? node.properties : {})
  const marked = properties.filter(([, property]) => isRecord(property) && property.required === true)
  if (marked.length > 0) node.required = [...new Set([node.required ?? [], marked.map(([name]) => name)].flat())]
  return node
}
