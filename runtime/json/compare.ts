import { compareNumbers, isNotANumber } from './arithmetic.ts'
import { spend } from './pace.ts'
import { type Value, isNumeric, isObject } from './value.ts'

export function areEqual(left: Value, right: Value): boolean {
  spend()
  if (isNumeric(left)) return isNumeric(right) && compareNumbers(left, right) === 0
  if (left === right) return true
  if (Array.isArray(left)) {
    return Array.isArray(right) && left.length === right.length && left.every((item, at) => areEqual(item, right[at]!))
  }
  if (!isObject(left) || !isObject(right)) return false
  const keys = Object.keys(left)
  return (
    keys.length === Object.keys(right).length &&
    keys.every((key) => Object.hasOwn(right, key) && areEqual(left[key]!, right[key]!))
  )
}

/** Below zero if `left` comes first. Only two numbers or two strings have an order. */
export function order(left: Value, right: Value): number | undefined {
  spend()
  if (isNumeric(left) && isNumeric(right)) return isNotANumber(left) ? undefined : compareNumbers(left, right)
  if (typeof left !== 'string' || typeof right !== 'string') return undefined
  // By code point, where `<` would go by UTF-16 unit.
  let at = 0
  while (at < left.length && left.charCodeAt(at) === right.charCodeAt(at)) at++
  return (left.codePointAt(at) ?? -1) - (right.codePointAt(at) ?? -1)
}
