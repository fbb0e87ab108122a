import { shorten } from '../../core/text.ts'
import { type JsonErrorCode, JsonQueryError } from '../errors.ts'
import { LimitError } from '../limits.ts'
import { type Value, type ValueObject, isObject, typeOf } from '../value.ts'
import { type Path, type Step, WILDCARD, pathText } from './parse.ts'

const KEYS_SHOWN = 30
const KEY_LENGTH_SHOWN = 100

export function followPath({ steps: written, startsAtDollar }: Path, root: Value, maxProjectionItems: number): Value {
  const steps = startsAtDollar && !(isObject(root) && Object.hasOwn(root, '$')) ? written.slice(1) : written
  /** The steps with each wildcard's current index, for error messages. */
  const taken = [...steps]

  function fail(code: JsonErrorCode, problem: string, at: number, found: Value): never {
    const place = pathText(taken.slice(0, at)) || 'the root'
    throw new JsonQueryError(code, `${problem} at ${place}, which is ${describe(found, steps[at]!)}`)
  }

  /** Inside a projection, a missing property gives undefined, and the element is skipped. */
  function follow(start: Value, from: number): Value | undefined {
    let value = start
    for (let at = from; at < steps.length; at++) {
      const step = steps[at]!
      if (typeof step === 'string') {
        if (typeof value !== 'object' || value === null) fail('TYPE_MISMATCH', `cannot read ${quote(step)}`, at, value)
        if (Object.hasOwn(value, step)) value = (value as ValueObject)[step]!
        else if (from > 0) return undefined
        else if (Array.isArray(value) && /^\d+$/.test(step))
          fail('INDEX_OUT_OF_BOUNDS', `index ${step} out of bounds`, at, value)
        else fail('MISSING_PROPERTY', `property ${quote(step)} not found`, at, value)
        continue
      }
      if (!Array.isArray(value)) fail('TYPE_MISMATCH', `${pathText([step])} needs an array`, at, value)
      if (step === WILDCARD) return project(value, at)
      const element = value.at(step)
      if (element === undefined) fail('INDEX_OUT_OF_BOUNDS', `index ${step} out of bounds`, at, value)
      value = element
    }
    return value
  }

  function project(elements: Value[], at: number): Value[] {
    if (elements.length > maxProjectionItems) throw projectionError(elements.length, maxProjectionItems)
    if (at === steps.length - 1) return elements
    const results: Value[] = []
    for (let index = 0; index < elements.length; index++) {
      const element = elements[index]
      if (typeof element !== 'object' || element === null) continue
      taken[at] = index
      const result = follow(element, at + 1)
      if (result !== undefined) results.push(result)
    }
    return results
  }

  return follow(root, 0)!
}

export function projectionError(length: number, limit: number): LimitError {
  const remedy = 'Take an index, or a slice such as [:1000].'
  return new LimitError('maxProjectionItems', limit, `a projection has ${length} elements`, remedy)
}

/** What the model needs to correct `step`. */
function describe(value: Value, step: Step): string {
  if (Array.isArray(value)) {
    const hint =
      typeof step === 'string' && /\D/.test(step) && value.length > 0 ? ' Put [0] or [*] before the name.' : ''
    return `an array of length ${value.length}.${hint}`
  }
  if (!isObject(value)) return value === null ? 'null.' : `a ${typeOf(value)}.`
  const keys = Object.keys(value)
  if (keys.length === 0) return 'an empty object.'
  const wanted = typeof step === 'string' ? step.toLowerCase() : ''
  const alike = wanted ? keys.filter((key) => key.toLowerCase().includes(wanted)).slice(0, KEYS_SHOWN / 3) : []
  const shown = [...new Set([...alike, ...keys.slice(0, KEYS_SHOWN)])].slice(0, KEYS_SHOWN)
  const more = keys.length > shown.length ? ` and ${keys.length - shown.length} more` : ''
  const hint = step === WILDCARD ? ' For its values, write .* in place of [*].' : ''
  return `an object with the keys ${shown.map(quote).join(', ')}${more}.${hint}`
}

export function quote(key: string): string {
  return JSON.stringify(shorten(key, KEY_LENGTH_SHOWN))
}
