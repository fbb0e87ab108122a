import { type Value, type ValueObject, isListOfNumbers } from '../value.ts'

export type Container = Value[] | ValueObject

const HASH_BITS = 18
const double = new Float64Array(1)
const halves = new Int32Array(double.buffer)

function hashOf(number: number): number {
  // Adding zero turns -0 into 0.
  double[0] = number + 0
  return Math.imul(halves[0]! ^ halves[1]!, 0x9e3779b1) >>> (32 - HASH_BITS)
}

/** A set of numbers that says no several times faster than `Set` does, for asking about every number of a document. */
export class NumberSet {
  readonly #numbers: ReadonlySet<number>
  readonly #hashes = new Uint8Array(1 << HASH_BITS)

  constructor(numbers: ReadonlySet<number>) {
    this.#numbers = numbers
    for (const number of numbers) this.#hashes[hashOf(number)] = 1
  }

  has(number: number): boolean {
    return this.#hashes[hashOf(number)] === 1 && this.#numbers.has(number)
  }

  hasAny(list: number[]): boolean {
    for (let index = 0; index < list.length; index++) if (this.has(list[index]!)) return true
    return false
  }
}

/** The arrays and objects that hold one of the numbers, at any depth. */
export function containersWith(numbers: NumberSet, root: Container): Set<Container> {
  const found = new Set<Container>()

  function holds(value: Value): boolean {
    if (typeof value === 'number') return numbers.has(value)
    if (typeof value !== 'object' || value === null) return false
    let isFound = false
    if (isListOfNumbers(value)) isFound = numbers.hasAny(value)
    else if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) isFound = holds(value[index]!) || isFound
    } else {
      for (const key in value) isFound = holds(value[key]!) || isFound
    }
    if (isFound) found.add(value)
    return isFound
  }

  holds(root)
  return found
}
