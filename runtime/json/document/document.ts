import { LONG_NUMBER_SIGNS } from '../../core/exact-number.ts'
import { JsonQueryError } from '../errors.ts'
import { MAX_USED_NUMBERS, recordingUse } from '../used-numbers.ts'
import type { Value } from '../value.ts'
import { restoreDigits } from './restore-digits.ts'

/** Each pass reads the whole text. A document that keeps being asked for numbers is better checked once, in full. */
const MAX_PARTIAL_PASSES = 4

/** A parsed document, whose numbers are checked against its text only when an answer depends on them. */
export class Document {
  /** A note that names the lines that are not part of it, if there are any. */
  readonly leftOut?: string
  /** In a list, so that a root that is a number can be replaced like any other. */
  readonly #holder: [Value]
  /** Kept for as long as some number may have been rounded. */
  #strictText?: () => string
  readonly #checked = new Set<number>()
  #passes = 0

  /** `strictText` gives the JSON that `root` was parsed from. Without it, the numbers are exact already. */
  constructor(root: Value, strictText?: () => string, leftOut?: string) {
    this.#holder = [root]
    this.#strictText = strictText
    this.leftOut = leftOut
  }

  /** The root, with every number exact. */
  exactRoot(): Value {
    this.#restore()
    return this.#holder[0]
  }

  /** What `work` gives on the exact document. It runs again if a number that it depended on had been rounded. */
  read<Result>(work: (root: Value) => Result): Result {
    while (this.#strictText) {
      const used = new Set<number>()
      let result: Result
      try {
        result = recordingUse(used, () => work(this.#holder[0]))
      } catch (error) {
        if (error instanceof JsonQueryError && this.#restoreUsed(used)) continue
        throw error
      }
      if (!this.#restoreUsed(used)) return result
    }
    return work(this.#holder[0])
  }

  #restoreUsed(used: Set<number>): boolean {
    if (used.size > MAX_USED_NUMBERS) return this.#restore()
    const unchecked = new Set([...used].filter((number) => !this.#checked.has(number)))
    return unchecked.size > 0 && this.#restore(this.#passes < MAX_PARTIAL_PASSES ? unchecked : undefined)
  }

  /** Makes the numbers that round to one of `wanted` exact, or else all. Says whether that changed any. */
  #restore(wanted?: Set<number>): boolean {
    const text = this.#strictText?.() ?? ''
    const mayBeRounded = LONG_NUMBER_SIGNS.some((sign) => sign.test(text))
    const hasChanged = mayBeRounded && restoreDigits(text, this.#holder, wanted)
    this.#strictText = mayBeRounded && wanted ? () => text : undefined
    for (const number of wanted ?? []) this.#checked.add(number)
    this.#passes++
    return hasChanged
  }
}
