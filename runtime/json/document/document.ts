import { JsonQueryError } from '../errors.ts'
import { MAX_USED_NUMBERS, recordingUse } from '../used-numbers.ts'
import type { Value } from '../value.ts'
import { mayBeRounded, restoreDigits } from './restore-digits.ts'

/** Each pass reads the whole text. A document that keeps being asked for numbers is better checked once, in full. */
const MAX_PARTIAL_PASSES = 4

interface Content {
  readonly values: Value[]
  /** Whether the root is the array of the values. By default it is, if there are several. */
  readonly isList?: boolean
  /** The strict JSON that `JSON.parse` made each value from. Without it, the numbers are exact already. */
  readonly texts?: readonly string[]
  readonly leftOut?: string
}

/** A parsed document, whose numbers are checked against its text only when an answer depends on them. */
export class Document {
  /** A note that names the lines that are not part of it, if there are any. */
  readonly leftOut?: string
  readonly #values: Value[]
  readonly #isList: boolean
  /** Kept for as long as some number may have been rounded. */
  #texts?: readonly string[]
  readonly #checked = new Set<number>()
  #passes = 0

  constructor({ values, isList, texts, leftOut }: Content) {
    this.#values = values
    this.#isList = isList ?? values.length > 1
    this.#texts = texts
    this.leftOut = leftOut
  }

  get #root(): Value {
    return this.#isList ? this.#values : (this.#values[0] ?? null)
  }

  /** The root, with every number exact. */
  exactRoot(): Value {
    this.#restore()
    return this.#root
  }

  /** What `work` gives on the exact document. It runs again if a number that it depended on had been rounded. */
  read<Result>(work: (root: Value) => Result): Result {
    while (this.#texts) {
      const used = new Set<number>()
      let result: Result
      try {
        result = recordingUse(used, () => work(this.#root))
      } catch (error) {
        if (error instanceof JsonQueryError && this.#restoreUsed(used)) continue
        throw error
      }
      if (!this.#restoreUsed(used)) return result
    }
    return work(this.#root)
  }

  #restoreUsed(used: Set<number>): boolean {
    if (used.size > MAX_USED_NUMBERS) return this.#restore()
    const unchecked = new Set([...used].filter((number) => !this.#checked.has(number)))
    return unchecked.size > 0 && this.#restore(this.#passes < MAX_PARTIAL_PASSES ? unchecked : undefined)
  }

  /** Makes the numbers that round to one of `wanted` exact, or else all. Says whether that changed any. */
  #restore(wanted?: Set<number>): boolean {
    const texts = this.#texts
    const isExact = !texts || (texts.length === 1 && !mayBeRounded(texts[0]!))
    const hasChanged = !isExact && restoreDigits(texts, this.#values, wanted)
    if (isExact || !wanted) this.#texts = undefined
    for (const number of wanted ?? []) this.#checked.add(number)
    this.#passes++
    return hasChanged
  }
}
