import type { Json } from '../core/schema.ts'
import { shorten } from '../core/text.ts'
import type { Limits } from './limits.ts'
import { outline } from './outline.ts'
import { stringify } from './stringify.ts'
import { dependOn } from './used-numbers.ts'
import { type Value, digitsOf, isObject } from './value.ts'

export interface Answer {
  /** The match, with each number that a double cannot hold as a string. Missing if it is over `maxValueItems`. */
  readonly value?: Json
  /** Compact JSON with exact numbers. Any notes follow it, each on a line of its own. */
  readonly text: string
  /** Set if the JSON is cut at `maxTextLength`. The first note then says so. */
  readonly isCut?: true
  /** The note on the lines of a log that were left out, if any were. */
  readonly leftOut?: string
}

/** Text costs the host far less to copy than a value does. */
const CHARACTERS_PER_ITEM = 250

export function answerWith(match: Value, wantsOutline: boolean, { maxTextLength, maxValueItems }: Limits): Answer {
  if (wantsOutline) {
    const text = shorten(outline(match), maxTextLength)
    return { value: text, text }
  }
  const { text, isCut } = stringify(match, maxTextLength)
  const value = toJson(match, maxValueItems)
  return isCut ? { value, text: `${text}…\n${cutNote(match, text.length)}`, isCut } : { value, text }
}

function cutNote(match: Value, length: number): string {
  const start = `[Cut after ${length} characters. The match is`
  const explore = 'or set outline: true to see its shape.]'
  if (typeof match === 'string') {
    return `${start} a string of ${match.length} characters. Narrow the query to a slice such as [${length - 1}:].]`
  }
  if (Array.isArray(match)) {
    return `${start} an array of ${match.length} elements. Narrow the query with an index or a field, with a slice such as [:20] or a filter, ${explore}`
  }
  if (isObject(match)) {
    return `${start} an object with ${Object.keys(match).length} keys. Narrow the query to one key, ${explore}`
  }
  return `${start} one value, longer than maxTextLength.]`
}

function toJson(root: Value, maxItems: number): Json | undefined {
  let room = maxItems
  const numbers: number[] = []

  function copy(value: Value): Json {
    if (--room < 0) return null
    if (typeof value === 'symbol') return copy(digitsOf(value))
    if (typeof value === 'number') numbers.push(value)
    if (typeof value === 'string') room -= Math.floor(value.length / CHARACTERS_PER_ITEM)
    if (typeof value !== 'object' || value === null) return value === 0 ? 0 : value
    const keys = Array.isArray(value) ? value : Object.keys(value)
    if (keys.length > room) {
      room = -1
      return null
    }
    if (Array.isArray(value)) return value.map(copy)
    return Object.fromEntries(
      (keys as string[]).map((key) => {
        room -= Math.floor(key.length / CHARACTERS_PER_ITEM)
        return [key, copy(value[key]!)]
      }),
    )
  }

  const json = copy(root)
  if (room < 0) return undefined
  numbers.forEach(dependOn)
  return json
}
