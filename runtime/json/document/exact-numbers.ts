import { LONG_NUMBER_SIGNS } from '../../core/exact-number.ts'
import { spend } from '../pace.ts'
import { type Value, fitsDouble } from '../value.ts'

/** Starts the string that carries an exact number through `JSON.parse`. Being random, it is in no document. */
const MARK = `#${Math.random().toString(36).slice(2).padEnd(11, '#')}#`
const NUMBER_AS_VALUE = /(?<=^|[\s,:[])-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?(?![-+.\deE]|\s*:)/y
const IS_IN_NUMBER = Uint8Array.from({ length: 128 }, (_, code) => Number(/[-+.\deE]/.test(String.fromCharCode(code))))

/** The JSON to parse in place of a number, if a double cannot hold it. */
export function markFor(digits: string): string | undefined {
  const isShort = digits.length < 16 && !/[eE]/.test(digits)
  return isShort || fitsDouble(digits) ? undefined : `"${MARK}${digits}"`
}

/**
 * Marks the exact numbers of strict JSON without reading all of it. Where one turns out to be inside a string, the
 * mark's quotes make the text invalid, so a text that still parses was marked rightly.
 */
export function markNumbers(text: string): string {
  const found = LONG_NUMBER_SIGNS.filter((pattern) => pattern.test(text))
  if (found.length === 0) return text
  const suspect = new RegExp(found.map(({ source }) => source).join('|'), 'g')
  let marked = ''
  let copied = 0
  while (suspect.test(text)) {
    spend()
    let start = suspect.lastIndex
    let end = start
    while (IS_IN_NUMBER[text.charCodeAt(start - 1)]) start--
    while (IS_IN_NUMBER[text.charCodeAt(end)]) end++
    suspect.lastIndex = end
    NUMBER_AS_VALUE.lastIndex = start
    const mark = NUMBER_AS_VALUE.test(text) && markFor(text.slice(start, end))
    if (!mark) continue
    marked += text.slice(copied, start) + mark
    copied = end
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
