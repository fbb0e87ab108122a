import { JsonQueryError } from '../errors.ts'
import { stringify } from '../stringify.ts'
import { type Numeric, type Value, type ValueObject, digitsOf, isNumeric, numberFrom, typeOf } from '../value.ts'
import { calculate, negate, round } from './arithmetic.ts'
import { areEqual, order } from './compare.ts'

/** An `&expression` argument. A function cannot come from a document, where the library's marked object could. */
export type Reference = (element: Value) => Value

const DECIMAL = /^\s*\+?(-?)0*(\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)\s*$/
const itself: Reference = (element) => element

/**
 * In place of the library's own, which round exact numbers or go through prototypes. Some are also wrong on plain
 * data: it sorts numbers as text, finds no `max_by` of strings, and overflows the stack in `max` of a long array.
 * The library still checks the arguments against its signatures.
 */
export const FUNCTIONS: Readonly<Record<string, (...args: never[]) => Value>> = {
  abs: (value: Numeric) => (digitsOf(value).startsWith('-') ? negate(value) : value),
  ceil: (value: Numeric) => round('ceil', value),
  floor: (value: Numeric) => round('floor', value),
  sum,
  avg: (values: Numeric[]) => (values.length === 0 ? null : calculate('Divide', sum(values), values.length)),
  max: (values: Value[]) => extreme('max', values, itself),
  min: (values: Value[]) => extreme('min', values, itself),
  max_by: (values: Value[], keyOf: Reference) => extreme('max_by', values, keyOf),
  min_by: (values: Value[], keyOf: Reference) => extreme('min_by', values, keyOf),
  sort: (values: Value[]) => sorted('sort', values, itself),
  sort_by: (values: Value[], keyOf: Reference) => sorted('sort_by', values, keyOf),
  map: (reference: Reference, values: Value[]) => values.map((value) => reference(value)),
  group_by: (values: Value[], keyOf: Reference) =>
    Object.groupBy(values, (value) => {
      const key = keyOf(value)
      if (typeof key === 'string') return key
      throw mismatch(`group_by() needs a string as each key, but found ${typeOf(key)}. Wrap it in to_string().`)
    }) as ValueObject,
  merge: (...objects: ValueObject[]) => {
    const other = objects.find((object) => typeOf(object) !== 'object')
    if (other !== undefined) throw mismatch(`merge() needs objects, but found ${typeOf(other)}.`)
    return Object.fromEntries(objects.flatMap((object) => Object.entries(object)))
  },
  contains: (subject: string | Value[], wanted: Value) =>
    typeof subject === 'string'
      ? typeof wanted === 'string' && subject.includes(wanted)
      : subject.some((element) => areEqual(element, wanted)),
  replace: (subject: string, old: string, replacement: string, count: Numeric = Infinity) => {
    if (typeof count !== 'number' || count < 0 || Math.floor(count) !== count) {
      throw mismatch('replace() needs a whole number, zero or more, as its count.')
    }
    let left = count
    return subject.replaceAll(old, () => (left-- > 0 ? replacement : old))
  },
  to_string: (value: Value) => (typeof value === 'string' ? value : stringify(value).text),
  to_number: (value: Value) => {
    if (isNumeric(value)) return value
    const match = typeof value === 'string' ? DECIMAL.exec(value) : null
    return match && numberFrom(match[1]! + match[2]!)
  },
}

function sum(values: Numeric[]): Numeric {
  return values.reduce((total, value) => calculate('Plus', total, value), 0)
}

function extreme(name: string, values: Value[], keyOf: Reference): Value {
  const keys = sortKeys(name, values, keyOf)
  const sign = name.startsWith('max') ? 1 : -1
  const best = keys.reduce<number>((found, key, at) => (sign * order(key, keys[found]!)! > 0 ? at : found), 0)
  return values[best] ?? null
}

function sorted(name: string, values: Value[], keyOf: Reference): Value[] {
  const keys = sortKeys(name, values, keyOf)
  return [...keys.keys()].sort((left, right) => order(keys[left]!, keys[right]!)!).map((at) => values[at]!)
}

function sortKeys(name: string, values: Value[], keyOf: Reference): Value[] {
  const keys = values.map((value) => keyOf(value))
  const odd = keys.findIndex((key) => order(key, keys[0]!) === undefined)
  if (odd < 0) return keys
  throw mismatch(
    `${name}() needs only numbers or only strings, but element ${odd} gives ${typeOf(keys[odd]!)}. Filter such elements out first.`,
  )
}

export function mismatch(message: string): JsonQueryError {
  return new JsonQueryError('TYPE_MISMATCH', message)
}
