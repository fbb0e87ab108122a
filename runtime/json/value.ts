/**
 * A number that a double cannot hold, or NaN or Infinity, with its text as the description. Being a primitive, it has no
 * properties for a query to reach, and arithmetic that forgets about it throws where an object would give a wrong answer.
 */
export type ExactNumber = symbol
export type Numeric = number | ExactNumber
export type Value = null | boolean | string | Numeric | Value[] | ValueObject
export type ValueObject = { [key: string]: Value }
export type TypeName = 'null' | 'boolean' | 'string' | 'number' | 'array' | 'object'

export function isObject(value: Value): value is ValueObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
}

export function isNumeric(value: Value): value is Numeric {
  return typeof value === 'number' || typeof value === 'symbol'
}

/** A loop that reads both such lists and others makes V8 put each float into an object, so walks treat them apart. */
export function isListOfNumbers(value: Value): value is number[] {
  if (!Array.isArray(value) || typeof value.at(0) !== 'number') return false
  for (let index = 1; index < value.length; index++) if (typeof value[index] !== 'number') return false
  return true
}

export function typeOf(value: Value): TypeName {
  if (value === null) return 'null'
  if (Array.isArray(value)) return 'array'
  return typeof value === 'symbol' ? 'number' : (typeof value as TypeName)
}

export function digitsOf(value: Numeric): string {
  return typeof value === 'symbol' ? value.description! : String(value)
}

export function numberFrom(digits: string): Numeric {
  return fitsDouble(digits) ? Number(digits) : Symbol(digits)
}

/** For a decimal as YAML, TOML or a person writes it, such as `+007`, `.5` or `1.`. */
export function numberWritten(text: string): Numeric {
  if (text.length < 16 && !/[eE]/.test(text)) return Number(text)
  const [, sign, whole, fraction, exponent] = /^(?:\+|(-))?0*(\d*)\.?(\d*)(.*)$/.exec(text)!
  return numberFrom(`${sign ?? ''}${whole || '0'}${fraction && `.${fraction}`}${exponent}`)
}

/** A double prints with at most 17 digits that count, so this integer is certain not to fit. */
const LONG_INTEGER = /^-?[1-9]\d{16,}[1-9]$/

/** Whether the nearest double prints as the same decimal value as this JSON number. */
function fitsDouble(digits: string): boolean {
  if (LONG_INTEGER.test(digits)) return false
  const double = Number(digits)
  // Unlike `String`, this does not fill V8's cache of printed numbers, which is slow over a whole document.
  const printed = JSON.stringify(double)
  // The nearest double is within a factor of two, so equal significant digits mean an equal value.
  return printed === digits || (Number.isFinite(double) && significand(printed) === significand(digits))
}

function significand(digits: string): string {
  const mantissa = digits.replace(/[eE].*|[-.]/g, '')
  let end = mantissa.length
  while (mantissa[end - 1] === '0') end--
  return mantissa.slice(0, end).replace(/^0+/, '')
}
