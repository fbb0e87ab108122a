import { spend } from '../pace.ts'
import { Code } from './codes.ts'
import { standInFor } from './constants.ts'
import { nestingError } from './nesting.ts'
import { brokenAt } from './position.ts'

const KEYWORD = /true|false|null/y
const CONSTANT = /NaN|-?Infinity/y
const EXPONENT = /[eE][-+]?\d+/y
/** Files that were joined keep their byte order marks, and `jq --seq` puts a record separator before each value. */
// oxlint-disable-next-line no-control-regex -- that separator
const SEPARATOR = /[\uFEFF\x1e]+/y
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y
const LINE_COMMENT = /\/\/[^\r\n]*/y
const LINE_BREAK = /[\r\n]/
const WORD = /^[\w.+`-]+|^./su

/**
 * Rewrites each value of a text as strict JSON, without its comments, trailing commas and Python's constants. If the
 * text is broken, it says where and why. `JSON.parse` then builds the values, much faster than we could.
 */
export function toStrictValues(text: string, maxNesting: number): string[] {
  return new Scanner(text, maxNesting).values()
}

export class Scanner {
  protected readonly text: string
  protected at = 0
  /** Where the key that was read last starts and ends, with its quotes. */
  protected keyStart = 0
  protected keyEnd = 0
  protected lastEscapeAt = -1
  readonly #maxNesting: number
  /** The rewritten form of the current value, up to `#copied`. */
  #output = ''
  #copied = 0

  constructor(text: string, maxNesting: number) {
    this.text = text
    this.#maxNesting = maxNesting
  }

  values(): string[] {
    const values: string[] = []
    for (let end = 0; ; end = this.at) {
      do this.skipSpace()
      while (this.#take(SEPARATOR))
      if (this.at === this.text.length) return values
      if (values.length > 0 && !this.#mayFollow(end)) this.#expected('nothing more after the value')
      this.#output = ''
      this.#copied = this.at
      this.value(0)
      values.push(this.#output + this.text.slice(this.#copied, this.at))
    }
  }

  /** Passes a value that has `depth` arrays and objects around it. */
  protected value(depth: number): void {
    const start = this.at
    const first = this.text.charCodeAt(start)
    if (first === Code.QUOTE) return this.#string()
    if (first === Code.OPEN_BRACE) return this.#container(Code.CLOSE_BRACE, depth + 1)
    if (first === Code.OPEN_BRACKET) return this.#container(Code.CLOSE_BRACKET, depth + 1)
    if (this.#number() || this.#take(KEYWORD)) return
    if (!this.#take(CONSTANT)) this.#expected('a value')
    this.#replace(start, standInFor(this.text.slice(start, this.at)))
  }

  /** The same for a value in an array, which has an index, or in an object. */
  protected member(depth: number, _index: number | undefined): void {
    this.value(depth)
  }

  /** Passes comments too, and gives the code of the character after them. */
  protected skipSpace(): number {
    const code = this.text.charCodeAt(this.at)
    return code > Code.SLASH || code === Code.QUOTE || code === Code.COMMA ? code : this.#skipSomeSpace()
  }

  #skipSomeSpace(): number {
    const { text } = this
    for (let at = this.at; at < text.length; at++) {
      const code = text.charCodeAt(at)
      if (code === Code.SPACE || code === Code.LINE_FEED || code === Code.RETURN || code === Code.TAB) continue
      this.at = at
      if (code !== Code.SLASH || !(this.#take(LINE_COMMENT) || this.#blockComment())) return code
      this.#replace(at, ' ')
      at = this.at - 1
    }
    this.at = text.length
    return -1
  }

  /** Only arrays and objects may share a line. Otherwise the text `2024-01-01` would be three numbers. */
  #mayFollow(previousEnd: number): boolean {
    const areContainers = /[\]}]/.test(this.text[previousEnd - 1]!) && /[[{]/.test(this.text[this.at]!)
    return areContainers || LINE_BREAK.test(this.text.slice(previousEnd, this.at))
  }

  #container(close: number, depth: number): void {
    if (depth > this.#maxNesting) throw nestingError(this.#maxNesting)
    const isObject = close === Code.CLOSE_BRACE
    this.at++
    for (let index = 0, next = this.skipSpace(); next !== close; index++) {
      spend()
      if (isObject) this.#key(next)
      this.member(depth, isObject ? undefined : index)
      next = this.skipSpace()
      if (next === Code.COMMA) next = this.#comma(close)
      else if (next !== close) this.#expected(`"," or "${String.fromCharCode(close)}"`)
    }
    this.at++
  }

  /** Gives the code of what follows. A trailing comma is taken out, together with the comments after it. */
  #comma(close: number): number {
    const comma = this.at++
    const output = this.#output
    const copied = this.#copied
    const next = this.skipSpace()
    if (next !== close) return next
    this.#output = output
    this.#copied = copied
    this.#replace(comma, '')
    return next
  }

  #key(first: number): void {
    if (first !== Code.QUOTE) this.#expected('a key in double quotes')
    this.keyStart = this.at
    this.#string()
    this.keyEnd = this.at
    if (this.skipSpace() !== Code.COLON) this.#expected('":" after the key')
    this.at++
    this.skipSpace()
  }

  #string(): void {
    const { text } = this
    for (let at = this.at + 1; ; at = this.at) {
      let code = text.charCodeAt(at)
      while (code >= Code.SPACE && code !== Code.QUOTE && code !== Code.BACKSLASH) code = text.charCodeAt(++at)
      this.at = at
      if (code === Code.QUOTE) return void this.at++
      if (code !== Code.BACKSLASH) this.#expected('a closing quote')
      if (!this.#take(ESCAPE)) this.#expected('an escape such as \\n, \\\\ or \\u00e9')
      this.lastEscapeAt = at
    }
  }

  #number(): boolean {
    const { text } = this
    const start = text.charCodeAt(this.at) === Code.MINUS ? this.at + 1 : this.at
    let end = text.charCodeAt(start) === Code.ZERO ? start + 1 : endOfDigits(text, start)
    if (end === start) return false
    if (text.charCodeAt(end) === Code.DOT && isDigit(text.charCodeAt(end + 1))) end = endOfDigits(text, end + 1)
    this.at = end
    if (text[end] === 'e' || text[end] === 'E') this.#take(EXPONENT)
    return true
  }

  #blockComment(): boolean {
    if (this.text[this.at + 1] !== '*') return false
    const end = this.text.indexOf('*/', this.at + 2)
    if (end < 0) throw brokenAt(this.text, this.at, 'this comment is never closed')
    this.at = end + 2
    return true
  }

  #take(pattern: RegExp): boolean {
    pattern.lastIndex = this.at
    if (!pattern.test(this.text)) return false
    this.at = pattern.lastIndex
    return true
  }

  /** Replaces the text from `start` to the current place. */
  #replace(start: number, replacement: string): void {
    this.#output += this.text.slice(this.#copied, start) + replacement
    this.#copied = this.at
  }

  #expected(what: string): never {
    const word = WORD.exec(this.text.slice(this.at, this.at + 20))?.[0]
    const found = word === undefined ? 'the document ends, so it may be cut off' : `found ${visible(word)}`
    throw brokenAt(this.text, this.at, `expected ${what}, but ${found}`)
  }
}

function isDigit(code: number): boolean {
  return code >= Code.ZERO && code <= Code.NINE
}

function endOfDigits(text: string, start: number): number {
  let end = start
  while (isDigit(text.charCodeAt(end))) end++
  return end
}

function visible(word: string): string {
  if (LINE_BREAK.test(word)) return 'a line break'
  if (!/[\p{C}\p{Z}]/u.test(word)) return JSON.stringify(word)
  return `the character U+${word.codePointAt(0)!.toString(16).toUpperCase().padStart(4, '0')}`
}
