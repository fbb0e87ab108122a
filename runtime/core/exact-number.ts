/** A number with more digits than a double holds. `JSON.stringify` writes it as those digits. */
export interface ExactNumber {
  readonly rawJSON: string
}

// A double holds any 15 digits with a two-digit exponent. Written out, the first pattern is searched 15 times faster
// than with a count, and the two apart several times faster than joined.
export const LONG_NUMBER_SIGNS: readonly RegExp[] = [new RegExp('[\\d.]'.repeat(16)), /\d[eE][-+]?\d\d\d/]

export function exactNumber(digits: string): ExactNumber {
  return JSON.rawJSON(digits)
}

export function isExactNumber(value: unknown): value is ExactNumber {
  return JSON.isRawJSON(value)
}
