// Goes through a strict JSON text beside the value that `JSON.parse` made of it, and puts back what that rounded.
import { LONG_NUMBER_SIGNS } from '../../core/exact-number.ts'
import { spend } from '../pace.ts'
import { type Value, type ValueObject, digitsOf, isNumeric, numberFrom } from '../value.ts'
import { Code } from './codes.ts'
import { constantOf } from './constants.ts'
import { type Container, NumberSet, containersWith } from './number-set.ts'

const SCALAR = /[^,\]}\s]+/y
/** Text with no bracket outside its strings. The count keeps the search from running out of stack. */
const FLAT_TEXT = /[^"[\]{}]*(?:"[^"\\]*"[^"[\]{}]*){0,1000}/y

export function mayBeRounded(text: string): boolean {
  return LONG_NUMBER_SIGNS.some((sign) => sign.test(text))
}

/** Restores the numbers that round to one of `wanted`, or else all of them. Says whether there were any to restore. */
export function restoreDigits(texts: readonly string[], values: Value[], wanted?: ReadonlySet<number>): boolean {
  const numbers = wanted && new NumberSet(wanted)
  const containers = numbers && containersWith(numbers, values)
  let hasChanged = false
  for (let index = 0; index < values.length; index++) {
    spend()
    const value = values[index]
    if (typeof value === 'object' && value !== null && containers?.has(value) === false) continue
    if (!mayBeRounded(texts[index]!)) continue
    const restorer = new Restorer(texts[index]!, numbers, containers)
    restorer.member(values, index)
    hasChanged ||= restorer.hasChanged
  }
  return hasChanged
}

class Restorer {
  hasChanged = false
  readonly #text: string
  readonly #wanted?: NumberSet
  /** The arrays and objects that are worth entering. Without it, all are. */
  readonly #containers?: ReadonlySet<Container>
  #at = 0

  constructor(text: string, wanted?: NumberSet, containers?: ReadonlySet<Container>) {
    this.#text = text
    this.#wanted = wanted
    this.#containers = containers
  }

  /** Passes one value of the text. Of a repeated key the last value counts, so the parent may hold another. */
  member(parent: Container, key: string | number): void {
    spend()
    const first = this.#skipSpace()
    if (first === Code.QUOTE) return this.#skipString()
    const present = typeof key === 'number' || Object.hasOwn(parent, key) ? (parent as ValueObject)[key] : undefined
    if (first === Code.OPEN_BRACKET || first === Code.OPEN_BRACE) {
      const isSameKind =
        typeof present === 'object' && present !== null && Array.isArray(present) === (first === Code.OPEN_BRACKET)
      return isSameKind && this.#containers?.has(present) !== false ? this.#enter(present) : this.#skipContainer()
    }

    const start = this.#at
    this.#skip(SCALAR)
    if (present === undefined || !isNumeric(present)) return
    // The stand-in of NaN was parsed as Infinity.
    const parsed = typeof present === 'number' ? present : Number(digitsOf(present).replace('NaN', 'Infinity'))
    if (this.#wanted?.has(parsed) === false) return
    const digits = this.#text.slice(start, this.#at)
    if (typeof present === 'number' && digits === JSON.stringify(present)) return
    const constant = constantOf(digits)
    const exact = constant ? Symbol(constant) : numberFrom(digits)
    if (exact === present || Number(digits) !== parsed) return
    ;(parent as ValueObject)[key] = exact
    this.hasChanged = true
  }

  #enter(container: Container): void {
    const isArray = Array.isArray(container)
    let index = 0
    do {
      this.#at++
      const next = this.#skipSpace()
      if (next === Code.CLOSE_BRACKET || next === Code.CLOSE_BRACE) break
      this.member(container, isArray ? index++ : this.#key())
    } while (this.#skipSpace() === Code.COMMA)
    this.#at++
  }

  #key(): string {
    const start = this.#at
    this.#skipString()
    const written = this.#text.slice(start + 1, this.#at - 1)
    this.#skipSpace()
    this.#at++
    return written.includes('\\') ? (JSON.parse(`"${written}"`) as string) : written
  }

  #skipContainer(): void {
    this.#at++
    for (let depth = 1; depth > 0;) {
      this.#skip(FLAT_TEXT)
      const code = this.#text.charCodeAt(this.#at)
      if (code === Code.QUOTE) this.#skipString()
      else {
        depth += code === Code.OPEN_BRACKET || code === Code.OPEN_BRACE ? 1 : -1
        this.#at++
      }
    }
  }

  #skipString(): void {
    const text = this.#text
    let at = this.#at
    for (let backslashes = 1; backslashes % 2 === 1;) {
      at = text.indexOf('"', at + 1)
      for (backslashes = 0; text.charCodeAt(at - backslashes - 1) === Code.BACKSLASH;) backslashes++
    }
    this.#at = at + 1
  }

  /** Gives the code of the character after the space. */
  #skipSpace(): number {
    let code: number
    while ((code = this.#text.charCodeAt(this.#at)) <= Code.SPACE) this.#at++
    return code
  }

  #skip(pattern: RegExp): void {
    pattern.lastIndex = this.#at
    pattern.test(this.#text)
    this.#at = pattern.lastIndex
  }
}
