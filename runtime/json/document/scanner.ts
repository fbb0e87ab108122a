import { spend } from '../pace.ts'
import { standInFor } from './constants.ts'
import { nestingError } from './nesting.ts'
import { brokenAt } from './position.ts'

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?/y
const KEYWORD = /true|false|null/y
const CONSTANT = /NaN|-?Infinity/y
/** Files that were joined keep their byte order marks, and `jq --seq` puts a record separator before each value. */
// oxlint-disable-next-line no-control-regex -- that separator
const SEPARATOR = /[\uFEFF\x1e]+/y
// oxlint-disable-next-line no-control-regex -- JSON forbids these in a string
const PLAIN_TEXT = /[^"\\\x00-\x1f]*/y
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

class Scanner {
  readonly #text: string
  readonly #maxNesting: number
  #at = 0
  /** The rewritten form of the current value, up to `#copied`. */
  #output = ''
  #copied = 0

  constructor(text: string, maxNesting: number) {
    this.#text = text
    this.#maxNesting = maxNesting
  }

  values(): string[] {
    const values: string[] = []
    for (let end = 0; ; end = this.#at) {
      do this.#skipSpace()
      while (this.#take(SEPARATOR))
      if (this.#at === this.#text.length) return values
      if (values.length > 0 && !this.#mayFollow(end)) this.#expected('nothing more after the value')
      this.#output = ''
      this.#copied = this.#at
      this.#value(0)
      values.push(this.#output + this.#text.slice(this.#copied, this.#at))
    }
  }

  /** Only arrays and objects may share a line. Otherwise the text `2024-01-01` would be three numbers. */
  #mayFollow(previousEnd: number): boolean {
    const areContainers = /[\]}]/.test(this.#text[previousEnd - 1]!) && /[[{]/.test(this.#text[this.#at]!)
    return areContainers || LINE_BREAK.test(this.#text.slice(previousEnd, this.#at))
  }

  #value(depth: number): void {
    spend()
    const start = this.#at
    const first = this.#text[start]
    if (first === '"') return this.#string()
    if (first === '{' || first === '[') return this.#container(first === '{' ? '}' : ']', depth + 1)
    if (this.#take(NUMBER) || this.#take(KEYWORD)) return
    if (!this.#take(CONSTANT)) this.#expected('a value')
    this.#replace(start, standInFor(this.#text.slice(start, this.#at)))
  }

  #container(close: '}' | ']', depth: number): void {
    if (depth > this.#maxNesting) throw nestingError(this.#maxNesting)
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
