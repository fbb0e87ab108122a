import { Decimal } from 'decimal.js'
import { invalidQuery, mismatch } from './errors.ts'
import { STRIDE, spend } from './pace.ts'
import { dependOn } from './used-numbers.ts'
import { type ExactNumber, type Numeric, type Value, digitsOf, numberFrom } from './value.ts'

const MAX_DIGITS = 2000
/** Enough that nothing but a quotient is rounded, for operands within `MAX_DIGITS`. */
const Exact = Decimal.clone({ precision: 4 * MAX_DIGITS, toExpPos: 100 })
const Quotient = Decimal.clone({ precision: 60, toExpPos: 100 })

interface Operator {
  double(left: number, right: number): number
  exact(left: Decimal, right: Decimal): Decimal
}

const OPERATORS = {
  Plus: { double: (a, b) => a + b, exact: (a, b) => a.plus(b) },
  Minus: { double: (a, b) => a - b, exact: (a, b) => a.minus(b) },
  Multiply: { double: (a, b) => a * b, exact: (a, b) => a.times(b) },
  Divide: { double: (a, b) => a / b, exact: (a, b) => Quotient.div(a, b) },
  Modulo: { double: (a, b) => a % b, exact: (a, b) => a.mod(b) },
  Div: { double: (a, b) => Math.floor(a / b), exact: (a, b) => a.div(b).floor() },
} satisfies Record<string, Operator>

export type OperatorName = keyof typeof OPERATORS

/** Doubles are used while all three numbers are within the safe integers. Beyond that, they would lose digits. */
export function calculate(operator: OperatorName, left: Numeric, right: Numeric): Numeric {
  touch(left)
  touch(right)
  if (right === 0 && (operator === 'Divide' || operator === 'Modulo' || operator === 'Div')) {
    throw invalidQuery('the query divides by zero. Filter those elements out first.')
  }
  const { double, exact } = OPERATORS[operator]
  if (isSafe(left) && isSafe(right)) {
    const result = double(left, right)
    if (isSafe(result)) return result
  }
  if (isConstant(left) || isConstant(right)) return withConstants(double, left, right)
  return numberFrom(exact(operand(left), operand(right)).toString())
}

function withConstants(double: Operator['double'], left: Numeric, right: Numeric): Numeric {
  const result = double(Number(digitsOf(left)), Number(digitsOf(right)))
  return Number.isFinite(result) ? result : Symbol(String(result))
}

export function round(direction: 'ceil' | 'floor', value: Numeric): Numeric {
  touch(value)
  if (isConstant(value)) return value
  return typeof value === 'number' ? Math[direction](value) : numberFrom(operand(value)[direction]().toString())
}

export function negate(value: Numeric): Numeric {
  touch(value)
  if (typeof value === 'number') return -value
  const digits = digitsOf(value)
  if (digits === 'NaN') return value
  return Symbol(digits.startsWith('-') ? digits.slice(1) : `-${digits}`)
}

/** Below zero if `left` is less. NaN has no order, but it equals itself, so that a filter can find it. */
export function compareNumbers(left: Numeric, right: Numeric): number | undefined {
  // Rounding keeps the order, so only numbers that round to the same double need their digits compared.
  const difference = nearestDouble(left) - nearestDouble(right)
  if (difference !== 0 && Number.isFinite(difference)) return difference
  touch(left)
  touch(right)
  if (typeof left === 'number' && typeof right === 'number') return left === right ? 0 : difference
  const [leftDigits, rightDigits] = [digitsOf(left), digitsOf(right)]
  if (leftDigits === rightDigits) return 0
  return leftDigits === 'NaN' || rightDigits === 'NaN' ? undefined : new Exact(leftDigits).cmp(rightDigits)
}

/** The same for every way to write one number. */
export function canonicalDigits(value: ExactNumber): string {
  return new Exact(digitsOf(value)).toExponential()
}

/** `user` is what needs it, as in "split()". */
export function wholeNumber(user: string, value: Value, least: number = -Infinity): number {
  if (typeof value === 'number') dependOn(value)
  if (typeof value === 'number' && Number.isInteger(value) && value >= least) return value
  throw mismatch(`${user} needs a whole number${least === 0 ? ', zero or more' : ''}.`)
}

export function isNotANumber(value: Value): boolean {
  return typeof value === 'symbol' && digitsOf(value) === 'NaN'
}

function isConstant(value: Numeric): boolean {
  return typeof value === 'symbol' && /[NI]/.test(digitsOf(value))
}

function nearestDouble(value: Numeric): number {
  return typeof value === 'number' ? value : Number(digitsOf(value))
}

function touch(value: Numeric): void {
  if (typeof value === 'number') dependOn(value)
}

function isSafe(value: Numeric): value is number {
  return typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER
}

function operand(value: Numeric): Decimal {
  spend(STRIDE)
  const decimal = new Exact(digitsOf(value))
  const hasVanished = decimal.isZero() && typeof value === 'symbol'
  if (!hasVanished && Math.abs(decimal.e) + decimal.sd() <= MAX_DIGITS) return decimal
  throw invalidQuery(
    `cannot calculate exactly with a number of over ${MAX_DIGITS} digits. Select or compare it instead.`,
  )
}
