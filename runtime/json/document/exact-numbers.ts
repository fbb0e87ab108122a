import { spend } from '../pace.ts'
import { type Value, numberFrom } from '../value.ts'

/** Starts the string that carries an exact number through `JSON.parse`. Being random, it is in no document. */
const MARK = `#${Math.random().toString(36).slice(2).padEnd(11, '#')}#`
// A double holds any 15 digits with a two-digit exponent. Written out, the first pattern is searched 15 times faster
// than with a count, and the two apart several times faster than joined.
const LONG_DIGITS = '[\\d.]'.repeat(16)
const LONG_EXPONENT = '\\d[eE][-+]?\\d\\d\\d'
const SUSPECTS = [new RegExp(LONG_DIGITS), new RegExp(LONG_EXPONENT)]
const NUMBER_AS_VALUE = /(?<=^|[\s,:[])-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?(?![-+.\deE]|\s*:)/y
const NUMBER_CHARACTERS = /[-+.\deE]*/y
const IS_NUMBER_CHARACTER = /[-+.\deE]/

export function mayNeedExactNumbers(text: string): boolean {
  return SUSPECTS.some((pattern) => pattern.test(text))
}

/** The JSON to parse in place of a number, if a double cannot hold it. */
export function markFor(digits: string): string | undefined {
  const isShort = digits.length < 16 && !/[eE]/.test(digits)
  return isShort || typeof numberFrom(digits) === 'number' ? undefined : `"${MARK}${digits}"`
}

/**
 * Marks the exact numbers of strict JSON without reading all of it. Where one turns out to be inside a string, the
 * mark's quotes make the text invalid, so a text that still parses was marked rightly.
 */
export function markNumbers(text: string): string {
  const found = SUSPECTS.filter((pattern) => pattern.test(text))
  if (found.length === 0) return text
  const suspect = new RegExp(found.map(({ source }) => source).join('|'), 'g')
  let marked = ''
  let copied = 0
  for (let match; (match = suspect.exec(text)); suspect.lastIndex = NUMBER_CHARACTERS.lastIndex) {
    spend()
    let start = match.index
    while (IS_NUMBER_CHARACTER.test(text.charAt(start - 1))) start--
    NUMBER_AS_VALUE.lastIndex = NUMBER_CHARACTERS.lastIndex = start
    NUMBER_CHARACTERS.test(text)
    const mark = NUMBER_AS_VALUE.test(text) && markFor(text.slice(start, NUMBER_AS_VALUE.lastIndex))
    if (!mark) continue
    marked += text.slice(copied, start) + mark
    copied = NUMBER_AS_VALUE.lastIndex
  }
  return marked + text.slice(copied)
}

/** Turns the marks in a freshly parsed value into exact numbers, in place. */
export function unmark(value: Value): Value {
  if (typeof value === 'string') return value.startsWith(MARK) ? Symbol(value.slice(MARK.length)) : value
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) value[index] = unmark(value[index]!)
  } else if (typeof value === 'object') {
    for (const key in value) {
      const child = unmark(value[key]!)
      if (typeof child === 'symbol') value[key] = child
    }
  }
  return value
}
