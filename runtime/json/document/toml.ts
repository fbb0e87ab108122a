import { TomlError, parse } from 'smol-toml'
import { type Value, type ValueObject, numberFrom, numberWritten } from '../value.ts'
import { Document } from './document.ts'
import type { Format } from './format.ts'
import { nestingError } from './nesting.ts'
import { brokenAt } from './position.ts'

/** Starts the string that carries a float through the parser. Being random, it is in no document. */
const MARK = `#${Math.random().toString(36).slice(2)}#`
const STRING = /"""(?:[^\\]|\\.)*?"{3,5}|'''.*?'{3,5}|"(?:[^"\\]|\\.)*"|'[^']*'/.source
const BARE_WORD = /\d{4}-\d\d-\d\d \d[\w:.+-]*|[\w:.+-]+/.source
const TOKEN = new RegExp(`${STRING}|#[^\\n]*|${BARE_WORD}|[=[\\]{}]`, 'gs')
const DATE = /\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])/.source
const TIME = /(?:[01]\d|2[0-3]):[0-5]\d(?::[0-6]\d(?:\.\d+)?)?/.source
const DATE_OR_TIME = new RegExp(`^(?:${DATE}(?:[T ]${TIME}(?:Z|[-+]\\d\\d:\\d\\d)?)?|${TIME})$`, 'i')
const FLOAT = /^[-+]?(?:0|[1-9](?:_?\d)*)(?=[.e])(?:\.\d(?:_?\d)*)?(?:e[-+]?\d(?:_?\d)*)?$/i

/** Reads TOML. Dates and times are strings, as they were written. */
export function parseToml(source: string, { maxNesting }: Format): Document {
  const text = source.replace(/\r\n?/g, '\n')
  try {
    const root = toValue(parseExactly(text, maxNesting), maxNesting, maxNesting)
    return new Document({ values: [root] })
  } catch (error) {
    if (!(error instanceof TomlError)) throw error
    const cause = error.message.replace(/^Invalid TOML document: |\n.*/gs, '')
    if (cause.includes('nested')) throw nestingError(maxNesting)
    const linesBefore = text.split('\n', error.line - 1)
    throw brokenAt(
      text,
      linesBefore.reduce((offset, line) => offset + line.length + 1, error.column - 1),
      cause,
      'TOML',
    )
  }
}

function parseExactly(text: string, maxNesting: number): unknown {
  const options = { integersAsBigInt: 'asNeeded', maxDepth: maxNesting } as const
  try {
    return parse(quoteLossyValues(text), options)
  } catch (error) {
    // The text as written fails too, and at a column that the user can find.
    parse(text, options)
    throw error
  }
}

/** The parser rounds long floats, and rewrites times to milliseconds. In quotes, they come through it whole. */
function quoteLossyValues(text: string): string {
  const open: string[] = []
  let previous = ''
  return text.replace(TOKEN, (token) => {
    const isValue = previous === '=' || open.at(-1) === '['
    previous = token
    // A bracket that is no value belongs to a table's header.
    if (token === ']' || token === '}') open.pop()
    if (!isValue) return token
    if (token === '[' || token === '{') open.push(token)
    if (DATE_OR_TIME.test(token)) return `"${token}"`
    if (!FLOAT.test(token)) return token
    const digits = token.replaceAll('_', '')
    return typeof numberWritten(digits) === 'symbol' ? `"${MARK}${digits}"` : token
  })
}

function toValue(parsed: unknown, levelsLeft: number, maxNesting: number): Value {
  if (typeof parsed === 'bigint') return numberFrom(String(parsed))
  if (typeof parsed === 'number') return Number.isFinite(parsed) ? parsed : Symbol(String(parsed))
  if (typeof parsed === 'string') return parsed.startsWith(MARK) ? numberWritten(parsed.slice(MARK.length)) : parsed
  if (typeof parsed !== 'object') return parsed as boolean
  if (levelsLeft === 0) throw nestingError(maxNesting)
  if (Array.isArray(parsed)) return parsed.map((item) => toValue(item, levelsLeft - 1, maxNesting))
  const table = parsed as ValueObject
  for (const key in table) table[key] = toValue(table[key], levelsLeft - 1, maxNesting)
  return table
}
