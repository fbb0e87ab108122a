// The string functions, counting in code points as `length` and slices do. The library's count UTF-16 units.
import { wholeNumber } from '../arithmetic.ts'
import { mismatch } from '../errors.ts'
import type { Numeric, Value } from '../value.ts'

const SURROGATE = /[\uD800-\uDFFF]/
const SPACE = /[\s\u0085]/

export const STRING_FUNCTIONS: Readonly<Record<string, (...args: never[]) => Value>> = {
  split,
  replace: (subject: string, old: string, replacement: string, count?: Numeric) => {
    let left = count === undefined ? Infinity : wholeNumber('replace()', count, 0)
    const places = old === '' ? /(?:)/gu : old
    return subject.replaceAll(places, () => (left-- > 0 ? replacement : old))
  },
  find_first: (subject: string, wanted: string, start?: Numeric, end?: Numeric) =>
    find('find_first', subject, wanted, start, end),
  find_last: (subject: string, wanted: string, start?: Numeric, end?: Numeric) =>
    find('find_last', subject, wanted, start, end),
  pad_left: (subject: string, width: Numeric, fill?: string) => padding('pad_left', subject, width, fill) + subject,
  pad_right: (subject: string, width: Numeric, fill?: string) => subject + padding('pad_right', subject, width, fill),
  trim: (subject: string, characters?: string) => trimRight(trimLeft(subject, characters), characters),
  trim_left: trimLeft,
  trim_right: trimRight,
}

export function codePointCount(text: string): number {
  return SURROGATE.test(text) ? [...text].length : text.length
}

export function split(subject: string, separator: string, count?: Numeric): string[] {
  const parts = separator === '' ? [...subject] : subject.split(separator)
  const splits = count === undefined ? Infinity : wholeNumber('split()', count, 0)
  return parts.length > splits + 1 ? [...parts.slice(0, splits), parts.slice(splits).join(separator)] : parts
}

function find(name: string, subject: string, wanted: string, start: Numeric = 0, end?: Numeric): number | null {
  const points = [...subject]
  // As in a slice, a negative position counts from the end.
  const skipped = points.slice(0, wholeNumber(`${name}()`, start)).length
  const range = points.slice(skipped, end === undefined ? undefined : wholeNumber(`${name}()`, end)).join('')
  const offset = name === 'find_first' ? range.indexOf(wanted) : range.lastIndexOf(wanted)
  return wanted === '' || offset < 0 ? null : skipped + codePointCount(range.slice(0, offset))
}

function padding(name: string, subject: string, width: Numeric, fill = ' '): string {
  if (codePointCount(fill) !== 1) throw mismatch(`${name}() needs one character to pad with.`)
  return fill.repeat(Math.max(wholeNumber(`${name}()`, width, 0) - codePointCount(subject), 0))
}

function trimLeft(subject: string, characters?: string): string {
  const points = [...subject]
  const start = points.findIndex((point) => isKept(point, characters))
  return start < 0 ? '' : points.slice(start).join('')
}

function trimRight(subject: string, characters?: string): string {
  const points = [...subject]
  return points.slice(0, points.findLastIndex((point) => isKept(point, characters)) + 1).join('')
}

function isKept(point: string, characters: string | undefined): boolean {
  return characters ? !characters.includes(point) : !SPACE.test(point)
}
