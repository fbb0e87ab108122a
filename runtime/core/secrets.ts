// Takes secrets out of what a call returns, in the forms in which a server or a program may echo them.
import { unescape } from 'node:querystring'
import { ToolError, messageOf } from './errors.ts'
import { type Json, isRecord } from './schema.ts'

/** A shorter secret is masked only where it stands alone, or it would spoil every word that holds it. */
const SHORT_LENGTH = 6
/** A long secret, such as a private key, is looked for in pieces: one pattern for it all would be too large. */
const PIECE_LENGTH = 200
const JSON_ESCAPES: Readonly<Record<string, string>> = { '\n': 'n', '\r': 'r', '\t': 't' }

interface Echo {
  readonly name: string
  readonly length: number
  readonly pattern: RegExp
}

/** The secrets that a plugin has seen. Each is replaced by its name in square brackets. */
export class Secrets {
  readonly #known = new Set<string>()
  #echoes: Echo[] = []

  /** Of a list or a mapping, each text and number is a secret. */
  add(name: string, secret: unknown): void {
    if (typeof secret === 'object') return Object.values(secret ?? {}).forEach((part) => this.add(name, part))
    const text = typeof secret === 'string' || typeof secret === 'number' ? String(secret).trim() : ''
    if (text === '' || this.#known.has(text)) return
    this.#known.add(text)
    const added = formsOf(text).map((form) => ({ name, length: form.length, pattern: echoPattern(form) }))
    // The longest goes first, because one secret may be a part of another.
    this.#echoes = [...this.#echoes, ...added].toSorted((a, b) => b.length - a.length)
  }

  mask(text: string): string {
    return this.#echoes.reduce((rest, { name, pattern }) => rest.replace(pattern, () => `[${name}]`), text)
  }

  maskValue(value: Json): Json {
    if (this.#known.size === 0) return value
    if (typeof value === 'string') return this.mask(value)
    if (typeof value === 'number') {
      const digits = String(value)
      return digits.length >= SHORT_LENGTH && this.#known.has(digits) ? this.mask(digits) : value
    }
    if (Array.isArray(value)) return value.map((item) => this.maskValue(item))
    if (!isRecord(value)) return value
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [this.mask(key), this.maskValue(item)]))
  }

  /** An error that held a secret is made anew, because its stack and its cause hold it too. */
  maskError(error: unknown): unknown {
    const message = messageOf(error)
    const masked = this.mask(message)
    if (masked === message) return error
    return error instanceof ToolError ? new ToolError(error.code, masked) : new Error(masked)
  }
}

function formsOf(secret: string): string[] {
  const base64 = Buffer.from(secret).toString('base64')
  const encoded = secret.length < SHORT_LENGTH ? [base64] : [base64, base64.replace(/=+$/, '')]
  const password = URL.parse(secret)?.password
  return [...new Set([secret, ...encoded, ...(password ? [unescape(password)] : [])])].flatMap(piecesOf)
}

function piecesOf(text: string): string[] {
  if (text.length < 2 * PIECE_LENGTH) return [text]
  return [text.slice(0, PIECE_LENGTH), ...piecesOf(text.slice(PIECE_LENGTH))]
}

function echoPattern(secret: string): RegExp {
  const pattern = Array.from(secret, characterPattern).join('')
  return new RegExp(secret.length < SHORT_LENGTH ? `(?<![a-z0-9[])${pattern}(?![a-z0-9])` : pattern, 'gi')
}

/** A character as it is, or escaped for JSON, a URL or HTML. */
function characterPattern(character: string): string {
  const code = character.codePointAt(0) ?? 0
  const units = character.split('').map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'))
  const escaped = [
    units.map((unit) => `\\\\{1,3}u${unit}`).join(''),
    Buffer.from(character).toString('hex').replace(/../g, '%(?:25)?$&'),
    `&#x0{0,4}${code.toString(16)};`,
    `&#0{0,4}${code};`,
  ]
  if (/[a-z0-9]/i.test(character)) return `(?:${[character, ...escaped].join('|')})`
  const plain = units.map((unit) => `\\u${unit}`).join('')
  const forms = [`\\\\{0,3}${plain}`, ...escaped, '&[a-z]{2,6};']
  if (character === ' ') forms.push('\\+')
  if (character in JSON_ESCAPES) forms.push(`\\\\{1,3}${JSON_ESCAPES[character]}`)
  return `(?:${forms.join('|')})`
}
