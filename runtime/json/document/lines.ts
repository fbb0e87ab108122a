// Reads a text line by line, as a JSON Lines log that may have a banner or a half-written line.
import { parseJsonText } from '../../core/parse-json.ts'
import { shorten } from '../../core/text.ts'
import { LimitError } from '../limits.ts'
import { spend } from '../pace.ts'
import type { Value } from '../value.ts'
import { withStandIns } from './constants.ts'
import { Document } from './document.ts'
import { checkNesting } from './nesting.ts'
import { toStrictValues } from './scanner.ts'
import { type Parsed, parseStrictly } from './strict.ts'

// oxlint-disable-next-line no-control-regex -- `jq --seq` starts each line with a record separator
const MAY_BE_JSON = /^[\s\u001e]*(?:[[{"/]|(?:-?[\d.eE+-]+|true|false|null|NaN|-?Infinity)\s*(?:$|\/))/
/** Only pretty-printing gives such a line. Its neighbours may parse, but they are parts of a value and not records. */
const LONE_BRACKET = /^\s*(?:[[{]|[\]}],?)\s*$/
const LEAVES_VALUE_OPEN = /^\s*[[{"].*[[{,:]\s*$/
const CONTINUES_VALUE = /^\s*[\]},:]|\/\*/
const RANGES_SHOWN = 100
const EXCERPT_LENGTH = 60

export interface Log {
  readonly document: Document
  /** Whether some line that was left out could be a part of a value that spans lines. */
  readonly mayHaveLongerValues: boolean
}

/** Undefined if the text is no log. Unless its file's name says so, it is one only with objects or arrays as records. */
export function readLog(text: string, isDeclared: boolean, maxNesting: number): Log | undefined {
  const content = text.trimEnd()
  if (!isDeclared && !content.includes('\n')) return undefined
  const values: Value[] = []
  const texts: string[] = []
  const leftOut = new LeftOut()
  let mayHaveLongerValues = false
  let hasConstants = false
  for (let start = 0, end, number = 1; start < content.length; start = end + 1, number++) {
    spend()
    end = content.indexOf('\n', start)
    const isLast = end < 0
    if (isLast) end = content.length
    const line = content.slice(start, end)
    // A failed parse is slow, and a log with one NaN tends to have many.
    const records = recordsOf(line, hasConstants, maxNesting)
    if (records) {
      for (const record of records) {
        values.push(record.value)
        texts.push(record.text)
        hasConstants ||= record.text.length > line.length
      }
      continue
    }
    if (!isLast && LONE_BRACKET.test(line)) return undefined
    mayHaveLongerValues ||= CONTINUES_VALUE.test(line) || (!isLast && LEAVES_VALUE_OPEN.test(line))
    if (mayHaveLongerValues && !isDeclared) return undefined
    leftOut.add(number, line)
  }

  if (!isLog(values, leftOut.count > 0, isDeclared)) return undefined
  // Each level takes two brackets, so a short line cannot be too deep.
  const longValues = values.filter((_, index) => texts[index]!.length > 2 * maxNesting)
  checkNesting(longValues, maxNesting)
  // One value under a banner is that value, as it would be without the banner.
  const isList = isDeclared || values.length > 1 || leftOut.hasRecord
  const note = leftOut.count > 0 ? leftOut.note() : undefined
  return { document: new Document({ values, texts, isList, leftOut: note }), mayHaveLongerValues }
}

function isLog(values: Value[], hasBadLines: boolean, isDeclared: boolean): boolean {
  if (!hasBadLines) return isDeclared || values.length > 1
  return values.length > 0 && (isDeclared || values.every((value) => typeof value === 'object' && value !== null))
}

/** The values on a line, which is usually one. Undefined if the line is not JSON. */
function recordsOf(line: string, expectsConstants: boolean, maxNesting: number): Parsed[] | undefined {
  if (line[0] !== '{' && !MAY_BE_JSON.test(line)) return line.trim() === '' ? [] : undefined
  const parsed = parseStrictly(expectsConstants ? withStandIns(line) : line)
  if (parsed) return [parsed]
  try {
    return toStrictValues(line, maxNesting).map((text) => ({ value: parseJsonText(text), text }))
  } catch (error) {
    if (error instanceof LimitError) throw error
    return undefined
  }
}

/** The lines that are not JSON. */
class LeftOut {
  count = 0
  /** Whether one of them starts as a record does. */
  hasRecord = false
  #countShown = 0
  #firstLine = ''
  readonly #ranges: { from: number; to: number }[] = []

  add(number: number, line: string): void {
    if (this.count++ === 0) this.#firstLine = shorten(line.trim(), EXCERPT_LENGTH)
    this.hasRecord ||= line.startsWith('{')
    const last = this.#ranges.at(-1)
    if (last?.to === number - 1) last.to = number
    else if (this.#ranges.length < RANGES_SHOWN) this.#ranges.push({ from: number, to: number })
    else return
    this.#countShown++
  }

  note(): string {
    const excerpt = JSON.stringify(this.#firstLine)
    const ranges = this.#ranges.map(({ from, to }) => (from === to ? from : `${from}-${to}`)).join(', ')
    if (this.count === 1) return `[Left out line ${ranges}, which is not JSON: ${excerpt}]`
    const more = this.count > this.#countShown ? ` and ${this.count - this.#countShown} more` : ''
    return `[Left out lines ${ranges}${more}, which are not JSON. The first is: ${excerpt}]`
  }
}
