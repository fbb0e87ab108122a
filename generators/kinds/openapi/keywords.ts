// Reads the keywords of one schema that hold no other schema: its types, its annotations and its constraints.
import { regExpOf } from '../../../runtime/core/formats.ts'
import type { JsonSchema, JsonType } from '../../../runtime/core/json-schema.ts'
import { isRecord } from '../../../runtime/core/schema.ts'
import { type Node, listOf, textOf } from './document.ts'

export type Draft = { -readonly [Key in keyof JsonSchema]: JsonSchema[Key] }

const TYPES: Readonly<Record<string, JsonType>> = {
  string: 'string',
  integer: 'integer',
  number: 'number',
  boolean: 'boolean',
  array: 'array',
  object: 'object',
  null: 'null',
  file: 'string',
  int: 'integer',
  long: 'integer',
  float: 'number',
  double: 'number',
  bool: 'boolean',
}
const BOUNDS = [
  'minimum',
  'maximum',
  'exclusiveMinimum',
  'exclusiveMaximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'minProperties',
  'maxProperties',
] as const
const MAX_EXAMPLE_LENGTH = 100

export function unionsOf({ oneOf, anyOf }: Node): unknown[][] {
  return oneOf || anyOf ? [listOf(oneOf), listOf(anyOf)].filter((union) => union.length > 0) : []
}

export function typesOf(node: Node): JsonType[] {
  const written = (Array.isArray(node.type) ? node.type : [node.type]).map((type) =>
    type === null ? 'null' : textOf(type).toLowerCase(),
  )
  const named = written.filter((type) => Object.hasOwn(TYPES, type)).map((type) => TYPES[type]!)
  if (unionsOf(node).some((union) => union.length > 1)) {
    // Some documents say `object` beside branches that are text or numbers.
    return isRecord(node.properties) ? named : named.filter((type) => type !== 'object')
  }
  if (named.length > 0) return named
  if (isRecord(node.properties)) return ['object']
  if (isRecord(node.items)) return ['array']
  return isBinary(node) ? ['string'] : []
}

function isBinary(node: Node): boolean {
  const holdsBytes =
    typeof node.contentMediaType === 'string' && !node.contentEncoding && !/json|^text\//.test(node.contentMediaType)
  return node.type === 'file' || node.format === 'binary' || holdsBytes
}

function isScalar(value: unknown): boolean {
  if (typeof value === 'number') return Math.abs(value) <= Number.MAX_SAFE_INTEGER
  return value === null || typeof value === 'string' || typeof value === 'boolean'
}

/** Of a schema or a parameter. */
export function descriptionIn({ deprecated, description }: Node): string {
  return [deprecated === true && 'Deprecated:', textOf(description)].filter(Boolean).join(' ')
}

export function annotationsOf(node: Node): Draft {
  const annotations: Draft = {}
  const description = descriptionIn(node)
  if (description) annotations.description = description
  if (node.default !== undefined && node.default !== null && [node.default].flat().every(isScalar))
    annotations.default = node.default
  const example = node.example ?? listOf(node.examples)[0]
  if (typeof example === 'string' && example.length <= MAX_EXAMPLE_LENGTH && !node.enum)
    annotations.examples = [example]
  return annotations
}

export function constraintsOf(node: Node, types: readonly JsonType[], isNullable: boolean): Draft {
  const constraints: Draft = {}
  for (const bound of BOUNDS)
    if (typeof node[bound] === 'number' && isScalar(node[bound])) constraints[bound] = node[bound]
  // Before 3.1 these two were switches on the plain bounds.
  for (const [exclusive, plain] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (node[exclusive] !== true || constraints[plain] === undefined) continue
    constraints[exclusive] = constraints[plain]
    delete constraints[plain]
  }
  if (typeof node.multipleOf === 'number' && node.multipleOf > 0) constraints.multipleOf = node.multipleOf
  if (node.uniqueItems === true) constraints.uniqueItems = true
  if (isBinary(node)) constraints.format = 'binary'
  else if (typeof node.format === 'string' && !/^(u?int\d*|float|double)$/.test(node.format))
    constraints.format = node.format
  if (typeof node.pattern === 'string' && isJavaScriptPattern(node.pattern)) constraints.pattern = node.pattern
  const choices = choicesOf(node.const === undefined ? listOf(node.enum) : [node.const], types)
  if (choices.length > 0) constraints.enum = isNullable && !choices.includes(null) ? [...choices, null] : choices
  return constraints
}

/** Other languages' `\A`, `\z` and `[:alpha:]` compile here too, but then refuse good values. So does a pattern in slashes. */
function isJavaScriptPattern(pattern: string): boolean {
  const compiled = /\\[AZzQh]|\[:\w+:\]|^\/\^/.test(pattern) ? undefined : regExpOf(pattern)
  return compiled !== undefined && (compiled.unicode || !/\\[pP]/.test(pattern))
}

/** The choices in the declared type: YAML reads the `1` or `true` of a text's enum as something else. */
function choicesOf(written: readonly unknown[], types: readonly JsonType[]): unknown[] {
  if (!written.every(isScalar) || types.includes('array') || types.includes('object')) return []
  const [type, ...others] = types.filter((named) => named !== 'null')
  const converted = written.map((choice) => {
    if (choice === null || type === undefined || others.length > 0) return choice
    if (type === 'string') return String(choice)
    return type === 'boolean' ? String(choice) === 'true' : Number(choice)
  })
  return converted.every((choice) => !Number.isNaN(choice)) ? [...new Set(converted)] : []
}
