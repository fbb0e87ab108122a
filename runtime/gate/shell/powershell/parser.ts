import type { Command, Part, Script, Statement, Token } from './syntax.ts'

const BLANK = /(?:[^\S\n]+|`\n|<#[^]*?(?:#>|$)|#.*)+/y
const TARGET = String.raw`(?:\[[\w.[\]]{1,80}\] *)?\$(?:\{[^}\n]{1,80}\}|[\w:]+)(?:[.[][\w.[\]'"]{0,80})?`
const ASSIGNMENT = new RegExp(String.raw`(${TARGET}(?:, *${TARGET}){0,9})[ \t]*(\+?)=\s*`, 'y')
const KEY = /['"]?([\w .-]{1,80}?)['"]?[ \t]*()=\s*/y
const SIMPLE_WORD = /[\w./\\:+=-]+(?=[ \n;]|$)/y
/** Keywords whose block may start on the next line. */
const TAKES_BLOCK = /^(function|filter|foreach|switch)$/
const REDIRECT = /([1-6*]?)(>>?)(&[12])?/y
const VARIABLE = /\$(?:\{([^}\n]{1,200})\}|((?:\w+:(?=\w))?\w+|[?^$]))/y
const MEMBER = /(?:\.|::)(\w+)/y
const PLAIN = /[^\s;|&(){},'"`$]+/y
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', r: '\n', t: '\t' }

/** Parses as much of PowerShell as tells commands from data. It throws a SyntaxError at what is left open. */
export function parsePowerShell(text: string): Script {
  return new Parser(text.replace(/[‘’‚‛]/g, "'").replace(/[“”„]/g, '"')).script(undefined)
}

class Parser {
  readonly #text: string
  #at = 0

  constructor(text: string) {
    this.#text = text
  }

  get #next(): string | undefined {
    return this.#text[this.#at]
  }

  #take(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#at
    const match = pattern.exec(this.#text)
    if (match) this.#at = pattern.lastIndex
    return match
  }

  script(closer: string | undefined, assignment: RegExp = ASSIGNMENT): Script {
    const statements: Statement[] = []
    for (;;) {
      while (this.#take(BLANK) || this.#take(/[\n;]|&&|\|\|/y));
      if (this.#next === closer) break
      if (this.#next === undefined || ')}'.includes(this.#next)) throw new SyntaxError('A bracket has no partner.')
      statements.push(this.#statement(assignment))
    }
    this.#at++
    return statements
  }

  #statement(assignment: RegExp): Statement {
    const [, targets, plus] = this.#take(assignment) ?? []
    const names = targets?.split(',').map((target) => variableName(target.slice(target.indexOf('$') + 1)))
    const assigns = names && { names, append: plus === '+' }
    const pipeline = [this.#command()]
    while (this.#take(/\n?[ \t]*\|(?!\|)\s*/y)) pipeline.push(this.#command())
    // A trailing `&` starts a job.
    this.#take(/&(?!&)/y)
    return { assigns, pipeline }
  }

  #command(): Command {
    const start = this.#at
    const isInvoked = this.#take(/&(?!&)|\.(?=[ \t])/y) !== null
    const tokens: Token[] = []
    let redirect: Command['redirect']
    for (;;) {
      while (this.#take(BLANK) || this.#take(/,\s*/y));
      if (this.#next === '\n' && TAKES_BLOCK.test(tokens[0]?.word ?? '')) this.#take(/\s+(?=\{)/y)
      if (this.#next === undefined || '\n;|&)}'.includes(this.#next)) break
      const [, stream, arrow, merged] = this.#take(REDIRECT) ?? []
      if (merged) continue
      if (arrow) this.#take(BLANK)
      const token = this.#token()
      if (!arrow) tokens.push(token)
      else if (!/[2-6]/.test(stream ?? '')) redirect = { target: token, append: arrow === '>>' }
    }
    return { tokens, isInvoked, redirect, source: this.#text.slice(start, this.#at).trim() }
  }

  #token(): Token {
    const simple = this.#take(SIMPLE_WORD)?.[0]
    if (simple) return { parts: [textPart(simple)], word: simple.toLowerCase(), source: simple }
    const start = this.#at

    const value = this.#value()
    // A word may go on after a variable, as in `$remote/main`. Any other value is a whole argument.
    const parts = value && value[0]?.type !== 'variable' ? value : this.#word(value ?? [])
    const word = !value && parts[0]?.type === 'text' ? parts[0].value.toLowerCase() : undefined
    return { parts, word, source: this.#text.slice(start, this.#at) }
  }

  #value(): Part[] | undefined {
    if (this.#take(/@\{/y)) return this.#members([{ type: 'table', body: this.script('}', KEY) }])
    if (this.#take(/\{/y)) return [{ type: 'block', body: this.script('}') }]
    const splat = this.#take(/@(\w+)/y)?.[1]
    if (splat) return [{ type: 'variable', name: variableName(splat) }]
    const group: Part | null = this.#take(/@?\(/y) && { type: 'group', body: this.script(')') }
    const single = group ?? this.#expansion()
    const parts = single ? [single] : (this.#hereString() ?? this.#quoted())
    return parts && this.#members(parts)
  }

  #members(parts: Part[]): Part[] {
    for (;;) {
      const name = this.#take(MEMBER)?.[1] ?? this.#take(/\[[^\]\n(]{0,80}\]/y)?.[0]
      if (name === undefined) return parts
      parts.push({ type: 'member', name: name.toLowerCase(), body: this.#take(/\(/y) ? this.script(')') : [] })
    }
  }

  #word(parts: Part[]): Part[] {
    for (;;) {
      const literal = this.#take(PLAIN)?.[0] ?? this.#take(/`([^\n]|$)/y)?.[1]
      const more = literal === undefined ? (this.#expansion() ?? this.#quoted()) : textPart(literal)
      if (more) for (const part of [more].flat()) append(parts, part)
      else if (this.#take(/\$/y)) append(parts, textPart('$'))
      else return parts
    }
  }

  #expansion(): Part | undefined {
    if (this.#take(/\$\(/y)) return { type: 'group', body: this.script(')') }
    const match = this.#take(VARIABLE)
    return match ? { type: 'variable', name: variableName(match[1] ?? match[2] ?? '') } : undefined
  }

  #hereString(): Part[] | undefined {
    const quote = this.#take(/@(['"])[ \t]*(?=\n)/y)?.[1]
    if (!quote) return undefined
    const end = this.#text.indexOf(`\n${quote}@`, this.#at)
    if (end < 0) throw new SyntaxError('A here-string has no end.')
    if (end > this.#at) this.#at++
    if (quote === '"') return this.#expandable(/\n"@/y)
    const body = this.#text.slice(this.#at, end)
    this.#at = end + 3
    return [textPart(body)]
  }

  #quoted(): Part[] | undefined {
    if (this.#take(/"/y)) return this.#expandable(/"(?!")/y)
    if (this.#next !== "'") return undefined
    const pieces: string[] = []
    while (this.#next === "'") {
      const piece = this.#take(/'([^']*)'/y)?.[1]
      if (piece === undefined) throw new SyntaxError('A string has no end.')
      pieces.push(piece)
    }
    return [textPart(pieces.join("'"))]
  }

  #expandable(end: RegExp): Part[] {
    const parts = [textPart('')]
    while (!this.#take(end)) {
      if (this.#next === undefined) throw new SyntaxError('A string has no end.')
      const escaped = this.#take(/(?:`|"(?="))([^]?)/y)?.[1]
      if (escaped === undefined) append(parts, this.#expansion() ?? textPart(this.#take(/[^][^"`$\n]*/y)?.[0] ?? ''))
      else append(parts, textPart(ESCAPES[escaped] ?? escaped))
    }
    return parts
  }
}

function textPart(value: string): Part {
  return { type: 'text', value }
}

function append(parts: Part[], part: Part): void {
  const last = parts.at(-1)
  if (last?.type === 'text' && part.type === 'text') parts[parts.length - 1] = textPart(last.value + part.value)
  else parts.push(part)
}

/** Names ignore letter case. Environment variables go by upper case, so that a nested bash finds them. */
function variableName(written: string): string {
  const name = written.replace(/^\{|\}$/g, '').toLowerCase()
  return name.startsWith('env:') ? name.slice(4).toUpperCase() : name.replace(/^(script|global|local|using):/, '')
}
