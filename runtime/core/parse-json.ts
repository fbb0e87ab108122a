// From Node 24 on, `JSON.parse` compares an escaped key, as it is written, with the keys that it has met before. After
// {"a":1,"\\":2} it reads {"a":1,"\n":2} as the same object. A misread key always has a backslash.
import type { Json } from './schema.ts'

const ESCAPED_KEY = /\\.[^"\\]*"\s*:/
const ESCAPE = /\\(?:u....|.)/g
/** Being random, this is in no document. */
const MARK = `#${Math.random().toString(36).slice(2)}#`
const MARKED = new RegExp(`${MARK}(\\d+);`, 'g')

/** `JSON.parse`, with every key right. */
export function parseJsonText(text: string): Json {
  const value = JSON.parse(text) as Json
  const isDoubtful = text.includes('\\') && ESCAPED_KEY.test(text) && hasKeyWithBackslash(value)
  return isDoubtful ? unmarked(JSON.parse(text.replace(ESCAPE, withoutBackslash)) as Json) : value
}

function hasKeyWithBackslash(value: Json): boolean {
  if (typeof value !== 'object' || value === null) return false
  if (Array.isArray(value)) return value.some(hasKeyWithBackslash)
  for (const key in value) if (key.includes('\\') || hasKeyWithBackslash(value[key]!)) return true
  return false
}

function withoutBackslash(escape: string): string {
  const character = JSON.parse(`"${escape}"`) as string
  const needsEscape = character < ' ' || character === '"' || character === '\\'
  return needsEscape ? `${MARK}${character.charCodeAt(0)};` : character
}

function unmarkedText(text: string): string {
  return text.replace(MARKED, (_, code: string) => String.fromCharCode(Number(code)))
}

function unmarked(value: Json): Json {
  if (typeof value === 'string') return unmarkedText(value)
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return value.map(unmarked)
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [unmarkedText(key), unmarked(item)]))
}
