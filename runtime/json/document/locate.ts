// Finds one small value in a large document without building the rest, which is slow for an object with many keys.
import { JsonQueryError, invalidQuery } from '../errors.ts'
import { Scanner } from './scanner.ts'

/** Keys, and indices from the start. */
export type Address = readonly (string | number)[]

/** A longer value would be read twice, so the whole document is better parsed at once. */
const MAX_LENGTH = 1_000_000

/** The text of the value at `address`. Undefined unless the document is one sound value, and has a short one there. */
export function locate(text: string, address: Address, maxNesting: number): string | undefined {
  try {
    return new Locator(text, address, maxNesting).find()
  } catch (error) {
    if (error instanceof JsonQueryError) return undefined
    throw error
  }
}

class Locator extends Scanner {
  readonly #address: Address
  /** How many steps of the address lead to where the scanner is. */
  #stepsTaken = 0
  #found?: string
  #giveUpAt = Infinity

  constructor(text: string, address: Address, maxNesting: number) {
    super(text, maxNesting)
    this.#address = address
  }

  find(): string | undefined {
    this.skipSpace()
    this.value(0)
    this.skipSpace()
    return this.at === this.text.length ? this.#found : undefined
  }

  protected override member(depth: number, index: number | undefined): void {
    if (this.at > this.#giveUpAt) throw invalidQuery('the value is too long to locate.')
    const step = depth === this.#stepsTaken + 1 ? this.#address[this.#stepsTaken] : undefined
    const isOnTheWay = step !== undefined && (index === undefined ? this.#isKey(step) : isIndex(step, index))
    if (!isOnTheWay) return this.value(depth)

    const start = this.at
    const isLastStep = ++this.#stepsTaken === this.#address.length
    // Of a repeated key the last value counts, even if the address leads nowhere in it.
    this.#found = undefined
    if (isLastStep) this.#giveUpAt = start + MAX_LENGTH
    this.value(depth)
    if (isLastStep) this.#found = this.text.slice(start, this.at)
    this.#giveUpAt = Infinity
    this.#stepsTaken--
  }

  #isKey(step: string | number): boolean {
    const { text, keyStart, keyEnd } = this
    if (typeof step !== 'string') return false
    if (this.lastEscapeAt > keyStart) return JSON.parse(text.slice(keyStart, keyEnd)) === step
    return keyEnd - keyStart === step.length + 2 && text.startsWith(step, keyStart + 1)
  }
}

/** A JSON Pointer has its indices as text. */
function isIndex(step: string | number, index: number): boolean {
  return step === (typeof step === 'string' ? String(index) : index)
}
