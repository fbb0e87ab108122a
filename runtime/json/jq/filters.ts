// What the pieces of a jq program do. Each takes one input and gives any number of outputs.
import { wholeNumber } from '../arithmetic.ts'
import { JsonQueryError, mismatch } from '../errors.ts'
import { spend } from '../pace.ts'
import { quote } from '../path/follow.ts'
import { type Value, isObject, typeOf } from '../value.ts'

export type Filter = (input: Value, emit: (output: Value) => void) => void

export const identity: Filter = (input, emit) => emit(input)

export function constant(value: Value): Filter {
  return (_input, emit) => emit(value)
}

function isTrue(value: Value): boolean {
  return value !== false && value !== null
}

export function outputsOf(filter: Filter, input: Value): Value[] {
  const outputs: Value[] = []
  filter(input, (output) => void outputs.push(output))
  return outputs
}

export function pipe(first: Filter, second: Filter): Filter {
  return (input, emit) => first(input, (output) => second(output, emit))
}

export function both(first: Filter, second: Filter): Filter {
  return (input, emit) => {
    spend()
    first(input, emit)
    second(input, emit)
  }
}

/** Applies `combine` to each pair of outputs. As in jq, the left ones change fastest. */
export function paired(left: Filter, right: Filter, combine: (left: Value, right: Value) => Value): Filter {
  return (input, emit) => {
    spend()
    right(input, (second) => left(input, (first) => emit(combine(first, second))))
  }
}

export function conditional(condition: Filter, whenTrue: Filter, whenFalse: Filter): Filter {
  return (input, emit) => condition(input, (value) => (isTrue(value) ? whenTrue : whenFalse)(input, emit))
}

/** `first // fallback` */
export function alternative(first: Filter, fallback: Filter): Filter {
  return (input, emit) => {
    const found = outputsOf(first, input).filter(isTrue)
    if (found.length === 0) fallback(input, emit)
    for (const value of found) emit(value)
  }
}

/** `filter?` gives what comes before a value of the wrong type. */
export function optional(filter: Filter): Filter {
  return (input, emit) => {
    const outputs: Value[] = []
    try {
      filter(input, (output) => void outputs.push(output))
    } catch (error) {
      if (!(error instanceof JsonQueryError && error.code === 'TYPE_MISMATCH')) throw error
    }
    for (const output of outputs) emit(output)
  }
}

export function membersOf(value: Value): Value[] {
  if (typeof value !== 'object' || value === null) throw mismatch(`cannot iterate over ${typeOf(value)}.`)
  const members = Array.isArray(value) ? value : Object.values(value)
  spend(members.length)
  return members
}

/** `.[]` */
export const each: Filter = (input, emit) => {
  for (const value of membersOf(input)) emit(value)
}

/** `..` */
export const recurse: Filter = (input, emit) => {
  emit(input)
  if (typeof input === 'object' && input !== null) each(input, (value) => recurse(value, emit))
}

/** A key was asked of an array. */
export class KeyOfArrayError extends JsonQueryError {
  readonly array: Value

  constructor(array: Value, key: string) {
    super('TYPE_MISMATCH', `cannot read ${quote(key)} of an array. Put [] before it.`)
    this.array = array
  }
}

/** `.[key]` */
export function memberAt(container: Value, key: Value): Value {
  if (container === null) return null
  if (Array.isArray(container)) {
    if (typeof key === 'string') throw new KeyOfArrayError(container, key)
    return container.at(wholeNumber('an index', key)) ?? null
  }
  if (isObject(container) && typeof key === 'string') return Object.hasOwn(container, key) ? container[key]! : null
  throw mismatch(`cannot read ${typeof key === 'string' ? quote(key) : `a ${typeOf(key)}`} of ${typeOf(container)}.`)
}

export function member(key: Value): Filter {
  return (input, emit) => emit(memberAt(input, key))
}

/** `.[from:to]` */
export function slice(bounds: Value): Filter {
  const [from, to] = (bounds as Value[]).map((bound) => (bound === null ? undefined : wholeNumber('a slice', bound)))
  return (input, emit) => {
    if (input === null) return emit(null)
    if (typeof input !== 'string' && !Array.isArray(input)) throw mismatch(`cannot slice ${typeOf(input)}.`)
    spend(input.length)
    emit(typeof input === 'string' ? [...input].slice(from, to).join('') : input.slice(from, to))
  }
}
