// Makes up a value for a schema. It usually fits, so check it where that matters.
import { regExpOf } from '../../../runtime/core/formats.ts'
import { type JsonSchema, typesOf } from '../../../runtime/core/json-schema.ts'
import { variantsOf } from './variants.ts'

const MAX_DEPTH = 10
const MAX_VALUES = 2000
const MAX_REPEATS = 100
const BY_FORMAT = new Map([
  ['byte', 'YQ=='],
  ['date', '2025-01-31'],
  ['date-time', '2025-01-31T09:30:00Z'],
  ['email', 'a@example.com'],
  ['hostname', 'example.com'],
  ['ipv4', '192.0.2.1'],
  ['uri', 'https://example.com/a'],
  ['url', 'https://example.com/a'],
  ['uuid', '123e4567-e89b-12d3-a456-426614174000'],
])
/** One character or class of a pattern, and how often it must come. */
const ATOM = /(\[(?:\\.|[^\]\\])*\]|\\.|[^\\])(?:\{(\d+),?\d*\}|[*+?])?/g

export interface Taste {
  /** For text that may be anything. */
  readonly text: string
  readonly listLength: number
  /** Whether an object at this depth gets an optional field. The position is among all its fields. */
  wantsOptional(depth: number, position: number): boolean
}

export function sampleOf(root: JsonSchema, taste: Taste): unknown {
  // Required fields multiply at each level.
  let room = MAX_VALUES

  function valueFor(whole: JsonSchema, depth: number): unknown {
    const [schema = {}] = variantsOf(whole)
    const [type] = typesOf(schema)
    const mayNest = --room > 0 && depth < MAX_DEPTH
    if (schema.enum) return schema.enum.find((choice) => choice !== '' && choice !== null) ?? schema.enum[0]
    if (type === 'integer' || type === 'number') return schema.minimum ?? (schema.exclusiveMinimum ?? 0) + 1
    if (type === 'boolean') return true
    if (type === 'array') return mayNest ? listFor(schema, depth) : []
    if (type === 'object') return mayNest ? objectFor(schema, depth) : {}
    return textFor(schema, taste.text)
  }

  function listFor({ items = {}, uniqueItems, maxItems = Infinity }: JsonSchema, depth: number): unknown[] {
    const length = uniqueItems ? 1 : Math.min(taste.listLength, maxItems)
    return Array.from({ length }, () => valueFor(items, depth + 1))
  }

  function objectFor({ properties, required = [] }: JsonSchema, depth: number): object {
    if (!properties && required.length === 0) return depth > 0 ? { key: 'value' } : {}
    const optional = Object.keys(properties ?? {}).filter((_name, position) => taste.wantsOptional(depth, position))
    const names = new Set([...optional, ...required])
    return Object.fromEntries([...names].map((name) => [name, valueFor(properties?.[name] ?? {}, depth + 1)]))
  }

  return valueFor(root, 0)
}

function textFor({ format = '', examples, pattern, minLength = 0, maxLength }: JsonSchema, anyText: string): string {
  const known = BY_FORMAT.get(format) ?? (examples as string[] | undefined)?.[0]
  if (known !== undefined) return known
  const text = pattern === undefined ? anyText : textMatching(pattern)
  return text.padEnd(Math.min(minLength, MAX_REPEATS), 'a').slice(0, maxLength)
}

/** Enough for the patterns of ids, as `^(SM|MM)[0-9a-f]{32}$`. Of each choice it takes the first. */
function textMatching(pattern: string): string {
  const sequence = pattern.replace(/\((?:\?:)?([^()|]*)[^()]*\)/g, '$1').replace(/^\^|\$?\|.*|\$$/g, '')
  return sequence.replace(ATOM, (_whole, atom: string, least: string = '1') => {
    const character = [...'a1A-'].find((candidate) => regExpOf(atom)?.test(candidate)) ?? atom.replace('\\', '')
    return character.repeat(Math.min(Number(least), MAX_REPEATS))
  })
}
