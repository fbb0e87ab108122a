import { Decimal } from 'decimal.js'
import { JsonQueryError } from '../errors.ts'
import { STRIDE, spend } from '../pace.ts'
import { type Numeric, digitsOf, numberFrom } from '../value.ts'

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
  if (right === 0 && (operator === 'Divide' || operator === 'Modulo' || operator === 'Div')) {
    throw new JsonQueryError('INVALID_QUERY', 'the query divides by zero. Filter those elements out first.')
  }
  const { double, exact } = OPERATORS[operator]
  if (isSafe(left) && isSafe(right)) {
    const result = double(left, right)
    if (isSafe(result)) return result
  }
  return numberFrom(exact(operand(left), operand(right)).toString())
}

export function round(direction: 'ceil' | 'floor', value: Numeric): Numeric {
  return typeof value === 'number' ? Math[direction](value) : numberFrom(operand(value)[direction]().toString())
}

export function negate(value: Numeric): Numeric {
  if (typeof value === 'number') return -value
  const digits = digitsOf(value)
  return Symbol(digits.startsWith('-') ? digits.slice(1) : `-${digits}`)
}

export function compareNumbers(left: Numeric, right: Numeric): number {
  if (typeof left === 'number' && typeof right === 'number') return left - right
  // Rounding keeps the order, so only numbers that round to the same double need their digits compared.
  return Number(digitsOf(left)) - Number(digitsOf(right)) || new Exact(digitsOf(left)).cmp(digitsOf(right))
}

function isSafe(value: Numeric): value is number {
  return typeof value === 'number' && Math.abs(value) <= Number.MAX_SAFE_INTEGER
}

function operand(value: Numeric): Decimal {
  spend(STRIDE)
  const decimal = new Exact(digitsOf(value))
  const hasVanished = decimal.isZero() && typeof value === 'symbol'
  if (!hasVanished && Math.abs(decimal.e) + decimal.sd() <= MAX_DIGITS) return decimal
  throw new JsonQueryError(
    'INVALID_QUERY',
    `cannot calculate exactly with a number of over ${MAX_DIGITS} digits. Select or compare it instead.`,
  )
}
