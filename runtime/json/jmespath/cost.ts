import { STRIDE } from '../pace.ts'
import type { Value } from '../value.ts'

/** The work of a function that cannot be interrupted, where it can be far more than reading its arguments. */
export function workOfCall(name: string, [first = null, second = null, third = null]: Value[]): number {
  if (name.startsWith('pad_')) return STRIDE + (typeof second === 'number' ? Math.abs(second) : 0)
  if (name.startsWith('trim')) return STRIDE + lengthOf(first) * lengthOf(second)
  if (name === 'replace') return STRIDE + (lengthOf(first) + 1) * (lengthOf(third) + 1)
  if (name === 'join') return STRIDE + lengthOf(first) * lengthOf(second) + totalLength(second)
  return STRIDE + (name === 'length' && Array.isArray(first) ? 0 : lengthOf(first))
}

/** The lengths of an array's elements, added up. */
export function totalLength(array: Value): number {
  return Array.isArray(array) ? array.reduce<number>((total, element) => total + lengthOf(element), 0) : 0
}

function lengthOf(value: Value): number {
  return typeof value === 'string' || Array.isArray(value) ? value.length : 1
}
