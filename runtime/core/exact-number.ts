/** A number with more digits than a double holds. `JSON.stringify` writes it as those digits. */
export interface ExactNumber {
  readonly rawJSON: string
}

// A double holds any 15 digits with a two-digit exponent. Written out, the first pattern is searched 15 times faster
// than with a count, and the two apart several times faster than joined.
export const LONG_NUMBER_SIGNS: readonly RegExp[] = [new RegExp('[\\d.]'.repeat(16)), /\d[eE][-+]?\d\d\d/]

/** In Node from version 21, and not yet in TypeScript's libraries. */
const rawJson = JSON as unknown as {
  rawJSON(text: string): ExactNumber
  isRawJSON(value: unknown): value is ExactNumber
}

export function exactNumber(digits: string): ExactNumber {
  return rawJson.rawJSON(digits)
}

export function isExactNumber(value: unknown): value is ExactNumber {
  return rawJson.isRawJSON(value)
}
