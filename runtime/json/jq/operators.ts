import { type OperatorName, calculate, isNotANumber, round } from '../arithmetic.ts'
import { areEqual, order } from '../compare.ts'
import { mismatch } from '../errors.ts'
import { spend } from '../pace.ts'
import { type Numeric, type Value, isNumeric, isObject, typeOf } from '../value.ts'
import { type Filter, alternative, both, conditional, constant, paired, pipe } from './filters.ts'

type Combine = (left: Filter, right: Filter) => Filter

const TYPE_ORDER = ['null', 'boolean', 'number', 'string', 'array', 'object']
const [YES, NO] = [constant(true), constant(false)]

/** The binary operators, from those that bind least to those that bind most. */
export const LEVELS: readonly ReadonlyMap<string, Combine>[] = [
  { '|': pipe },
  { ',': both },
  { '//': alternative },
  { or: (left: Filter, right: Filter) => conditional(left, YES, conditional(right, YES, NO)) },
  { and: (left: Filter, right: Filter) => conditional(left, conditional(right, YES, NO), NO) },
  {
    '==': onValues(areEqual),
    '!=': onValues((left, right) => !areEqual(left, right)),
    '<': onValues((left, right) => totalOrder(left, right) < 0),
    '<=': onValues((left, right) => totalOrder(left, right) <= 0),
    '>': onValues((left, right) => totalOrder(left, right) > 0),
    '>=': onValues((left, right) => totalOrder(left, right) >= 0),
  },
  { '+': onValues((left, right) => total([left, right])), '-': onValues(difference) },
  {
    '*': onValues((left, right) => arithmetic('Multiply', left, right)),
    '/': onValues((left, right) => arithmetic('Divide', left, right)),
    '%': onValues((left, right) => arithmetic('Modulo', truncated(left), truncated(right))),
  },
].map((level) => new Map(Object.entries(level)))

function onValues(combine: (left: Value, right: Value) => Value): Combine {
  return (left, right) => paired(left, right, combine)
}

/** Unlike JMESPath, jq orders any two values. */
export function totalOrder(left: Value, right: Value): number {
  // Nearly always, these are two numbers or two strings.
  const ofScalars = order(left, right)
  if (ofScalars !== undefined) return ofScalars
  const byType = TYPE_ORDER.indexOf(typeOf(left)) - TYPE_ORDER.indexOf(typeOf(right))
  if (byType !== 0 || left === null) return byType
  if (typeof left === 'boolean') return Number(left) - Number(right)
  if (Array.isArray(left) && Array.isArray(right)) {
    for (let at = 0; at < Math.min(left.length, right.length); at++) {
      const byElement = totalOrder(left[at]!, right[at]!)
      if (byElement !== 0) return byElement
    }
    return left.length - right.length
  }
  if (isObject(left) && isObject(right)) {
    const [leftParts, rightParts] = [left, right].map((object) => {
      const keys = Object.keys(object).sort(totalOrder)
      return [keys, keys.map((key) => object[key]!)]
    })
    return totalOrder(leftParts!, rightParts!)
  }
  // NaN comes before every other number.
  return Number(isNotANumber(right)) - Number(isNotANumber(left))
}

/** Adds numbers, joins strings or arrays, and merges objects. Nulls do not count. */
export function total(values: Value[]): Value {
  const terms = values.filter((value) => value !== null)
  if (terms.length <= 1) return terms[0] ?? null
  for (const term of terms) spend(typeof term === 'string' || Array.isArray(term) ? term.length : 1)
  if (terms.every((term) => typeof term === 'string')) return terms.join('')
  if (terms.every(Array.isArray)) return (terms as unknown[]).flat() as Value[]
  if (terms.every(isObject)) return Object.fromEntries(terms.flatMap((term) => Object.entries(term)))
  return terms.reduce((sum, term) => arithmetic('Plus', sum, term))
}

function difference(left: Value, right: Value): Value {
  if (!Array.isArray(left) || !Array.isArray(right)) return arithmetic('Minus', left, right)
  return left.filter((element) => !right.some((other) => areEqual(element, other)))
}

function truncated(value: Value): Value {
  return isNumeric(value) ? round(totalOrder(value, 0) < 0 ? 'ceil' : 'floor', value) : value
}

export function arithmetic(operator: OperatorName, left: Value, right: Value): Numeric {
  if (isNumeric(left) && isNumeric(right)) return calculate(operator, left, right)
  throw mismatch(`arithmetic needs numbers, but found ${typeOf(left)} and ${typeOf(right)}.`)
}
