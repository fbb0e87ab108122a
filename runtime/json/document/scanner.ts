import { LimitError } from '../limits.ts'
import { spend } from '../pace.ts'
import { markFor } from './exact-numbers.ts'
import type { Format } from './format.ts'
import { brokenAt } from './position.ts'

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y
const KEYWORD = /true|false|null/y
// oxlint-disable-next-line no-control-regex -- JSON forbids these in a string
const PLAIN_TEXT = /[^"\\\x00-\x1f]*/y
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y
const LINE_COMMENT = /\/\/[^\r\n]*/y
const LINE_BREAK = /[\r\n]/
const WORD = /^[\w.+`-]+|^./su

export function nestingError(maxNesting: number): LimitError {
  return new LimitError('maxNesting', maxNesting, 'the document is nested too deeply', 'Query a flatter document.')
}

/**
 * Rewrites JSON with comments and trailing commas, or JSON Lines, as one strict JSON text with its exact numbers
 * marked. If the text is broken, it says where and why. `JSON.parse` then builds the value, much faster than we could.
 */
export function toStrictJson(text: string, format: Format): string {
  return new Scanner(text, format).document()
}

class Scanner {
  readonly #text: string
  readonly #format: Format
  #at = 0
  /** The rewritten form of the text before `#copied`. */
  #output = ''
  #copied = 0

  constructor(text: string, format: Format) {
    this.#text = text
    this.#format = format
  }

  document(): string {
    const { isLines } = this.#format
    let count = 0
    for (this.#skipSpace(); this.#at < this.#text.length; count++) {
      const start = this.#at
      if (count > 0) this.#replace(start, ',')
      this.#value(0)
      const end = this.#at
      this.#skipSpace()
      const hasMore = this.#at < this.#text.length
      if (!isLines && !hasMore && count === 0) return this.#rewritten()
      const lineBreak = this.#text.slice(start, end).search(LINE_BREAK)
      if (lineBreak >= 0 && (isLines || count > 0)) {
        throw brokenAt(this.#text, start + lineBreak, 'the line ends inside a value, and JSON Lines has one per line')
      }
      if (hasMore && (lineBreak >= 0 || !LINE_BREAK.test(this.#text.slice(end, this.#at)))) {
        this.#expected('nothing more after the value')
      }
    }
    if (count === 0 && !isLines) throw brokenAt(this.#text, this.#at, 'the document is empty')
    return `[${this.#rewritten()}]`
  }

  #value(depth: number): void {
    spend()
    const start = this.#at
    const first = this.#text[start]
    if (first === '"') return this.#string()
    if (first === '{' || first === '[') return this.#container(first === '{' ? '}' : ']', depth + 1)
    if (this.#take(NUMBER)) {
      const mark = markFor(this.#text.slice(start, this.#at))
      if (mark) this.#replace(start, mark)
    } else if (!this.#take(KEYWORD)) this.#expected('a value')
  }

  #container(close: '}' | ']', depth: number): void {
    if (depth > this.#format.maxNesting) throw nestingError(this.#format.maxNesting)
    this.#at++
    this.#skipSpace()
    while (this.#text[this.#at] !== close) {
      if (close === '}') this.#key()
      this.#value(depth)
      this.#skipSpace()
      if (this.#text[this.#at] === close) break
      if (this.#text[this.#at] !== ',') this.#expected(`"," or "${close}"`)
      const comma = this.#at++
      const [output, copied] = [this.#output, this.#copied]
      this.#skipSpace()
      if (this.#text[this.#at] !== close) continue
      // A trailing comma goes together with the comments after it.
      this.#output = output
      this.#copied = copied
      this.#replace(comma, '')
    }
    this.#at++
  }

  #key(): void {
    if (this.#text[this.#at] !== '"') this.#expected('a key in double quotes')
    this.#string()
    this.#skipSpace()
    if (this.#text[this.#at] !== ':') this.#expected('":" after the key')
    this.#at++
    this.#skipSpace()
  }

  #string(): void {
    this.#at++
    do this.#take(PLAIN_TEXT)
    while (this.#text[this.#at] === '\\' && this.#take(ESCAPE))
    if (this.#text[this.#at] === '\\') this.#expected('an escape such as \\n, \\\\ or \\u00e9')
    if (this.#text[this.#at] !== '"') this.#expected('a closing quote')
    this.#at++
  }

  #skipSpace(): void {
    for (;;) {
      const start = this.#at
      const character = this.#text[start]
      if (character === ' ' || character === '\n' || character === '\r' || character === '\t') this.#at++
      else if (character === '/' && (this.#take(LINE_COMMENT) || this.#blockComment())) this.#replace(start, ' ')
      else return
    }
  }

  #blockComment(): boolean {
    if (this.#text[this.#at + 1] !== '*') return false
    const end = this.#text.indexOf('*/', this.#at + 2)
    if (end < 0) throw brokenAt(this.#text, this.#at, 'this comment is never closed')
    this.#at = end + 2
    return true
  }

  #take(pattern: RegExp): boolean {
    pattern.lastIndex = this.#at
    if (!pattern.test(this.#text)) return false
    this.#at = pattern.lastIndex
    return true
  }

  /** Replaces the text from `start` to the current place. */
  #replace(start: number, replacement: string): void {
    this.#output += this.#text.slice(this.#copied, start) + replacement
    this.#copied = this.#at
  }

  #rewritten(): string {
    return this.#output + this.#text.slice(this.#copied)
  }

  #expected(what: string): never {
    const word = WORD.exec(this.#text.slice(this.#at, this.#at + 20))?.[0]
    const found = word === undefined ? 'the document ends, so it may be cut off' : `found ${visible(word)}`
    throw brokenAt(this.#text, this.#at, `expected ${what}, but ${found}`)
  }
}

function visible(word: string): string {
  if (LINE_BREAK.test(word)) return 'a line break'
  if (!/[\p{C}\p{Z}]/u.test(word)) return JSON.stringify(word)
  return `the character U+${word.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
}
