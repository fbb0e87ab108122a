// Goes through a strict JSON text beside the value that `JSON.parse` made of it, and puts back what that rounded.
import { spend } from '../pace.ts'
import { type Value, type ValueObject, digitsOf, isNumeric, numberFrom } from '../value.ts'
import { constantOf } from './constants.ts'

const [QUOTE, PLUS, COMMA, MINUS, POINT, ZERO, NINE, COLON] = [0x22, 0x2b, 0x2c, 0x2d, 0x2e, 0x30, 0x39, 0x3a]
const [BACKSLASH, LETTER_E, OPEN_BRACE, CLOSE_BRACE] = [0x5c, 0x65, 0x7b, 0x7d]
/** Setting this bit turns E into e, and a square bracket into a brace. */
const CASE_BIT = 0x20

/**
 * Converting every number is what takes the time. So a number is first told by a fingerprint of its leading digits,
 * which all numbers that round to one double share, give or take a carry.
 */
const FINGERPRINT_DIGITS = 14
const FINGERPRINTS = 1 << 20
const WEIGHTS = Int32Array.from({ length: FINGERPRINT_DIGITS }, (_, place) => 7 ** (place + 4) % 1_000_003)
/** A number of fewer characters, with no exponent, is never rounded. */
const SHORTEST_ROUNDED = 16
/** Past these lengths, a number may overflow or vanish, and then its digits say nothing of its double. */
const LONGEST_MANTISSA = 100
const LONGEST_EXPONENT = 2

/** Restores the numbers that round to one of `wanted`, or else all of them. Says whether there were any to restore. */
export function restoreDigits(text: string, holder: [Value], wanted?: ReadonlySet<number>): boolean {
  const isWanted = wanted && fingerprintsOf(wanted)
  const place = new Place(text, holder)
  let hasChanged = false
  let lastString = 0
  for (let at = 0; at < text.length;) {
    const start = at
    let code = text.charCodeAt(at)
    if (code === QUOTE) {
      lastString = at
      at = closingQuote(text, at) + 1
    } else if (code >= ZERO && code <= NINE) {
      let fingerprint = 0
      while (code === ZERO || code === POINT) code = codeAt(text, ++at)
      for (let digits = 0; (code >= ZERO && code <= NINE) || code === POINT; code = codeAt(text, ++at)) {
        if (digits < FINGERPRINT_DIGITS && code !== POINT) fingerprint += (code - ZERO) * WEIGHTS[digits++]!
      }
      let isExtreme = at - start > LONGEST_MANTISSA
      if ((code | CASE_BIT) === LETTER_E) {
        code = codeAt(text, ++at)
        const exponentStart = code === PLUS || code === MINUS ? ++at : at
        while ((code = codeAt(text, at)) >= ZERO && code <= NINE) at++
        isExtreme ||= at - exponentStart > LONGEST_EXPONENT
      }
      if (!isExtreme && isWanted?.[fingerprint & (FINGERPRINTS - 1)] === 0) continue
      // A short number matters only where it repeats the key of one that was just restored.
      if (!isExtreme && at - start < SHORTEST_ROUNDED && !(hasChanged && typeof place.value() === 'symbol')) continue
      spend()
      const digits = text.slice(text.charCodeAt(start - 1) === MINUS ? start - 1 : start, at)
      if (wanted && !wanted.has(Number(digits))) continue
      hasChanged = restore(place, digits, hasChanged) || hasChanged
    } else {
      if (code === COMMA) place.next()
      else if (code === COLON) place.enterKey(lastString)
      else if ((code | CASE_BIT) === OPEN_BRACE) place.open()
      else if ((code | CASE_BIT) === CLOSE_BRACE) place.close()
      at++
    }
  }
  return hasChanged
}

/** Of a repeated key the last value counts, so the place may hold another value than this one. */
function restore(place: Place, digits: string, mayOverwrite: boolean): boolean {
  const constant = constantOf(digits)
  const exact = constant ? Symbol(constant) : numberFrom(digits)
  if (typeof exact === 'number' && !mayOverwrite) return false
  const present = place.value()
  if (present === undefined || present === exact || !isNumeric(present)) return false
  // The stand-in of NaN was parsed as Infinity.
  const parsed = typeof present === 'number' ? present : Number(digitsOf(present).replace('NaN', 'Infinity'))
  if (parsed !== Number(digits)) return false
  place.set(exact)
  return true
}

function fingerprintsOf(numbers: ReadonlySet<number>): Uint8Array {
  const table = new Uint8Array(FINGERPRINTS)
  for (const number of numbers) {
    spend()
    for (const bound of [number * (1 - 1e-15), number * (1 + 1e-15)]) {
      if (!Number.isFinite(bound)) continue
      const digits = Math.abs(bound).toExponential(16).replace('.', '')
      const fingerprint = WEIGHTS.reduce((sum, weight, place) => sum + weight * (digits.charCodeAt(place) - ZERO), 0)
      table[fingerprint & (FINGERPRINTS - 1)] = 1
    }
  }
  return table
}

/** Reading past the end would make V8 give up its fast code. */
function codeAt(text: string, at: number): number {
  return at < text.length ? text.charCodeAt(at) : 0
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); ; at = text.indexOf('"', at + 1)) {
    let backslashes = 0
    while (text.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++
    if (backslashes % 2 === 0) return at
  }
}

/** Where in the value the text has got to. Keys are read, and containers looked up, only when that is asked for. */
class Place {
  readonly #text: string
  /** For each open container: the index in an array, or the complement of the key's offset in an object. */
  readonly #steps: number[] = [0]
  /** The open containers, known down to `#knownDepth`. */
  readonly #containers: (Value | undefined)[]
  #depth = 0
  #knownDepth = 0

  constructor(text: string, holder: [Value]) {
    this.#text = text
    this.#containers = [holder]
  }

  open(): void {
    this.#steps[++this.#depth] = 0
  }

  close(): void {
    if (--this.#depth < this.#knownDepth) this.#knownDepth = this.#depth
  }

  next(): void {
    if (this.#steps[this.#depth]! >= 0) this.#steps[this.#depth]!++
  }

  enterKey(offset: number): void {
    this.#steps[this.#depth] = ~offset
  }

  value(): Value | undefined {
    for (; this.#knownDepth < this.#depth; this.#knownDepth++) {
      this.#containers[this.#knownDepth + 1] = this.#valueAt(this.#knownDepth)
    }
    return this.#valueAt(this.#depth)
  }

  /** Only after `value` has found something here. */
  set(value: Value): void {
    const container = this.#containers[this.#depth] as ValueObject
    container[this.#keyAt(this.#depth)] = value
  }

  #valueAt(depth: number): Value | undefined {
    const container = this.#containers[depth]
    const key = this.#keyAt(depth)
    if (typeof container !== 'object' || container === null) return undefined
    if (Array.isArray(container)) return typeof key === 'number' ? container[key] : undefined
    return typeof key === 'string' && Object.hasOwn(container, key) ? container[key] : undefined
  }

  #keyAt(depth: number): string | number {
    const step = this.#steps[depth]!
    if (step >= 0) return step
    const written = this.#text.slice(~step + 1, closingQuote(this.#text, ~step))
    return written.includes('\\') ? (JSON.parse(`"${written}"`) as string) : written
  }
}
