// Python writes NaN, Infinity and -Infinity, which `JSON.parse` refuses. They pass through it as numbers that overflow.

/** Being random, this exponent is in no document. */
const EXPONENT = `e999${Math.random().toFixed(15).slice(2)}`
const STAND_INS: Readonly<Record<string, string>> = {
  NaN: `2${EXPONENT}`,
  Infinity: `1${EXPONENT}`,
  '-Infinity': `-1${EXPONENT}`,
}
const CONSTANTS = new Map(Object.entries(STAND_INS).map(([name, standIn]) => [standIn, name]))
const CONSTANT_AS_VALUE = /(?:NaN|-?Infinity)(?=\s*[,\]}])/g

export function standInFor(constant: string): string {
  return STAND_INS[constant]!
}

export function constantOf(digits: string): string | undefined {
  return digits.endsWith(EXPONENT) ? CONSTANTS.get(digits) : undefined
}

/**
 * Replaces the constants without reading the whole text. Where one turns out to be inside a string, the tab makes the
 * text invalid, so a text that then parses was changed rightly.
 */
export function withStandIns(text: string): string {
  return text.replace(CONSTANT_AS_VALUE, (constant) => `\t${standInFor(constant)}`)
}
