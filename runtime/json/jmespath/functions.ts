import { calculate, isNotANumber, negate, round } from '../arithmetic.ts'
import { areEqual, order } from '../compare.ts'
import { mismatch } from '../errors.ts'
import { stringify } from '../stringify.ts'
import { dependOn } from '../used-numbers.ts'
import { type Numeric, type Value, type ValueObject, isNumeric, numberWritten, typeOf } from '../value.ts'
import { STRING_FUNCTIONS, codePointCount } from './strings.ts'

/** An `&expression` argument. A function cannot come from a document, where the library's marked object could. */
export type Reference = (element: Value) => Value

const DECIMAL = /^\s*([-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?)\s*$/
const itself: Reference = (element) => element

/**
 * In place of the library's own, which round exact numbers or go through prototypes. Some are also wrong on plain
 * data: it sorts numbers as text, finds no `max_by` of strings, and overflows the stack in `max` of a long array.
 * The library still checks the arguments against its signatures.
 */
export const FUNCTIONS: Readonly<Record<string, (...args: never[]) => Value>> = {
  ...STRING_FUNCTIONS,
  abs,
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
  length,
  reverse: (subject: string | Value[]) =>
    Array.isArray(subject) ? subject.toReversed() : [...subject].reverse().join(''),
  zip: (...arrays: Value[][]) => {
    const other = arrays.find((array) => !Array.isArray(array))
    if (other !== undefined) throw mismatch(`zip() needs arrays, but found ${typeOf(other)}.`)
    const shortest = Math.min(...arrays.map((array) => array.length))
    return Array.from({ length: shortest }, (_, at) => arrays.map((array) => array[at]!))
  },
  to_string: toText,
  to_number: toNumber,
}

export function abs(value: Numeric): Numeric {
  return order(value, 0)! < 0 ? negate(value) : value
}

export function length(subject: string | Value[] | ValueObject): number {
  if (typeof subject === 'string') return codePointCount(subject)
  return Array.isArray(subject) ? subject.length : Object.keys(subject).length
}

export function toText(value: Value): string {
  return typeof value === 'string' ? value : stringify(value).text
}

export function toNumber(value: Value): Numeric | null {
  if (isNumeric(value)) return value
  const match = typeof value === 'string' ? DECIMAL.exec(value) : null
  return match && numberWritten(match[1]!)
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
  const type = typeof keys[0] === 'string' ? 'string' : 'number'
  // The stand-in of NaN is Infinity until its digits are looked up.
  if (keys.includes(Infinity)) dependOn(Infinity)
  const odd = keys.findIndex((key) => typeOf(key) !== type || isNotANumber(key))
  if (odd < 0) return keys
  if (isNotANumber(keys[odd]!)) {
    throw mismatch(
      `${name}() cannot order NaN, which element ${odd} gives. Filter it out first, as with [?x != \`NaN\`].`,
    )
  }
  throw mismatch(
    `${name}() needs only numbers or only strings, but element ${odd} gives ${typeOf(keys[odd]!)}. Filter such elements out first.`,
  )
}
