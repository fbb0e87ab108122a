// How a list or an object is spelt in a path, a query, a header, a cookie or a form: OpenAPI's parameter styles.
import { isExactNumber } from '../core/exact-number.ts'
import { isRecord } from '../core/schema.ts'
import { textOf } from '../recipe/placeholders.ts'

export const PATH_STYLES = ['simple', 'label', 'matrix', 'json'] as const
export const PAIR_STYLES = ['form', 'spaceDelimited', 'pipeDelimited', 'tabDelimited', 'deepObject', 'json'] as const

export interface Style {
  readonly style: (typeof PATH_STYLES | typeof PAIR_STYLES)[number]
  /** Whether each item or key stands alone. The default is true for `form`, and false for the others. */
  readonly explode?: boolean
  /** Whether characters such as `/` and `:` stay as they are in a query, and `/` in a path. */
  readonly allowReserved?: boolean
  /** For `matrix`, the name to write, if it is not the placeholder's. */
  readonly name?: string
}

export type Pair = readonly [name: string, value: string]
export type Encode = (text: string) => string

const DELIMITERS: Readonly<Record<string, string>> = { spaceDelimited: ' ', pipeDelimited: '|', tabDelimited: '\t' }

/** Leaves only the characters that mean nothing anywhere in a URL. */
export function percentEncoded(text: string): string {
  const hex = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`
  return encodeURIComponent(text.toWellFormed()).replace(/[!'()*]/g, hex)
}

/** For `allowReserved`. `&`, `#` and `+` are still encoded, or the value would end early or change. */
export function lightlyEncoded(text: string): string {
  return percentEncoded(text).replace(/%(2[14789ACF]|3[ABDF]|40|5[BD])/g, decodeURIComponent)
}

export function isMapping(value: unknown): value is Record<string, unknown> {
  return isRecord(value) && !isExactNumber(value) && !('toJSON' in value && typeof value.toJSON === 'function')
}

/** The `name=value` pairs of a query, a cookie or a form. Values are encoded, and names are not. */
export function pairsOf(name: string, value: unknown, { style, explode }: Style, encode: Encode): Pair[] {
  if (style === 'json') return [[name, encode(JSON.stringify(value))]]
  if (style === 'deepObject' || !(Array.isArray(value) || isMapping(value))) return bracketPairs(name, value, encode)
  if (explode ?? style === 'form') {
    return Array.isArray(value)
      ? value.map((item) => [name, encode(scalarText(item))])
      : Object.entries(value).flatMap(([key, item]) => pairsOf(key, item, plainStyleOf(item), encode))
  }
  const delimiter = DELIMITERS[style]
  const items = itemsOf(value, false, encode)
  return items.length === 0 ? [] : [[name, items.join(delimiter ? encode(delimiter) : ',')]]
}

/** How most servers read a form's field: a list of plain values repeats its name, and anything deeper has brackets. */
export function plainStyleOf(value: unknown): Style {
  const isDeep = Array.isArray(value) ? value.some((item) => isMapping(item) || Array.isArray(item)) : isMapping(value)
  return { style: isDeep ? 'deepObject' : 'form' }
}

/** One text, for a path or a header. */
export function joined(placeholder: string, value: unknown, spelling: Style, encode: Encode): string {
  const { style, explode = false, name = placeholder } = spelling
  if (style === 'json') return encode(JSON.stringify(value))
  const items = itemsOf(value, explode, encode)
  if (style === 'label') return `.${items.join(explode ? '.' : ',')}`
  if (style !== 'matrix') return items.join(DELIMITERS[style] ? encode(DELIMITERS[style]) : ',')
  const start = explode && isMapping(value) ? ';' : `;${encode(name)}=`
  return start + items.join(explode ? start : ',')
}

function itemsOf(value: unknown, explode: boolean, encode: Encode): string[] {
  if (!isMapping(value)) return [value].flat().map((item) => encode(scalarText(item)))
  const entries = Object.entries(value).map(([key, item]) => [encode(key), encode(scalarText(item))])
  return explode ? entries.map((entry) => entry.join('=')) : entries.flat()
}

function bracketPairs(name: string, value: unknown, encode: Encode): Pair[] {
  if (!Array.isArray(value) && !isMapping(value)) return [[name, encode(scalarText(value))]]
  return Object.entries(value).flatMap(([key, item]) => bracketPairs(`${name}[${key}]`, item, encode))
}

/** These places have no null, and an empty value is the nearest. */
function scalarText(value: unknown): string {
  if (value === null) return ''
  const plain: unknown = isRecord(value) && typeof value.toJSON === 'function' ? value.toJSON() : value
  return textOf(plain)
}
