// The keywords that narrow one value of the right type: bounds, lengths, counts, patterns and formats.
import { FORMATS } from './formats.ts'
import type { JsonSchema } from './json-schema.ts'
import { matches } from './patterns.ts'
import { isRecord } from './schema.ts'

/** What `value` must do and does not, to complete "… must". A keyword for another type of value does not apply. */
export function unmetConstraint(schema: JsonSchema, value: unknown): string | undefined {
  if (typeof value === 'number') return unmetByNumber(schema, value)
  if (typeof value === 'string') return unmetByString(schema, value)
  if (Array.isArray(value)) {
    if (schema.uniqueItems && new Set(value.map(canonicalText)).size < value.length) return 'not hold an item twice'
    return unmetCount(schema.minItems, schema.maxItems, 'item', () => value.length)
  }
  if (!isRecord(value)) return undefined
  return unmetCount(schema.minProperties, schema.maxProperties, 'key', () => Object.keys(value).length)
}

/** Whether two JSON values are equal, whatever the order of their keys. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (one === other) return true
  return typeof one === 'object' && typeof other === 'object' && canonicalText(one) === canonicalText(other)
}

function unmetByNumber(schema: JsonSchema, value: number): string | undefined {
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema
  if (minimum !== undefined && value < minimum) return `be at least ${minimum}`
  if (maximum !== undefined && value > maximum) return `be at most ${maximum}`
  if (exclusiveMinimum !== undefined && value <= exclusiveMinimum) return `be more than ${exclusiveMinimum}`
  if (exclusiveMaximum !== undefined && value >= exclusiveMaximum) return `be less than ${exclusiveMaximum}`
  return multipleOf === undefined || isMultiple(value, multipleOf) ? undefined : `be a multiple of ${multipleOf}`
}

/** 19.99 is a multiple of 0.01, though the quotient of their doubles is not quite whole. */
function isMultiple(value: number, step: number): boolean {
  if (Number.isInteger(step)) return value % step === 0
  const quotient = value / step
  return Math.abs(quotient - Math.round(quotient)) <= 4 * Number.EPSILON * Math.abs(quotient)
}

function unmetByString({ minLength, maxLength, pattern, format }: JsonSchema, text: string): string | undefined {
  const length = unmetCount(minLength, maxLength, 'character', () => codePointsIn(text))
  if (length) return length
  if (pattern !== undefined && !matches(pattern, text)) return `match the pattern ${pattern}`
  const known = format === undefined ? undefined : FORMATS.get(format)
  return known && !known.accepts(text) ? `be ${known.noun}` : undefined
}

function codePointsIn(text: string): number {
  return text.replace(/[\uD800-\uDBFF][\uDC00-\uDFFF]/g, ' ').length
}

function unmetCount(
  least: number | undefined,
  most: number | undefined,
  noun: string,
  count: () => number,
): string | undefined {
  if (least === undefined && most === undefined) return undefined
  const found = count()
  const amount = (limit: number): string => `${limit} ${noun}${limit === 1 ? '' : 's'}, not ${found}`
  if (least !== undefined && found < least) return `have at least ${amount(least)}`
  return most !== undefined && found > most ? `have at most ${amount(most)}` : undefined
}

function canonicalText(value: unknown): string {
  const byKey = ([one]: [string, unknown], [other]: [string, unknown]): number => (one < other ? -1 : 1)
  return JSON.stringify(value, (_key, item: unknown) =>
    isRecord(item) ? Object.fromEntries(Object.entries(item).toSorted(byKey)) : item,
  )
}
