// dsh parses arguments into doubles, so an id of 19 digits reaches a tool as another id. No tool may act on that.
import { isDeepStrictEqual } from 'node:util'
import { ToolError } from './errors.ts'
import { LONG_NUMBER_SIGNS, exactNumber, isExactNumber } from './exact-number.ts'
import { type JsonSchema, typesOf } from './json-schema.ts'
import { isRecord } from './schema.ts'
import { shorten } from './text.ts'

function mayHoldLongNumber(text: string): boolean {
  return LONG_NUMBER_SIGNS.some((pattern) => pattern.test(text))
}

/** For a tool that takes doubles: throws if an integer lost digits. `written` gives the model's own text, if known. */
export function refuseRoundedIntegers(args: unknown, written: () => string | undefined): void {
  if (!hasNumber(args, (number) => Math.abs(number) > Number.MAX_SAFE_INTEGER)) return
  const remedy =
    'Send it as text, in quotes. If the parameter does not take text, its type must be changed to string first.'
  const checked = reread(args, written(), (number, digits) => {
    const plainDigits = number.toLocaleString('en', { useGrouping: false })
    if (/^-?\d{16,}$/.test(digits) && digits !== plainDigits) throw tooLong(digits, remedy)
    return number
  })
  if (checked === undefined) refuseUnsafeIntegers(args, remedy)
}

/** For a tool that passes numbers on as text: the arguments with an `ExactNumber` for each long one. */
export function withExactNumbers(schema: JsonSchema, args: unknown, written: () => string | undefined): unknown {
  if (!hasNumber(args, () => true)) return withQuotedDigits(schema, args)
  const text = written()
  if (text !== undefined && !mayHoldLongNumber(text)) return args
  const exact = reread(args, text, (number, digits) =>
    mayHoldLongNumber(digits) && digits !== String(number) ? exactNumber(digits) : number,
  )
  if (exact === undefined) refuseUnsafeIntegers(args, 'Send it as text, in quotes, to keep every digit.')
  return withQuotedDigits(schema, exact ?? args)
}

/** Code Mode has only doubles, so there a long integer can only be given in quotes. */
function withQuotedDigits(schema: JsonSchema, value: unknown): unknown {
  const branches = [schema, ...(schema.oneOf ?? schema.anyOf ?? [])]
  if (typeof value === 'string') {
    if (!/^-?[1-9]\d{15,}$/.test(value)) return value
    const types = branches.flatMap(typesOf)
    const takesOnlyNumber = (types.includes('integer') || types.includes('number')) && !types.includes('string')
    return takesOnlyNumber ? exactNumber(value) : value
  }
  const items = branches.find((branch) => branch.items)?.items
  const properties = branches.find((branch) => branch.properties)?.properties
  if (items && Array.isArray(value)) return value.map((item) => withQuotedDigits(items, item))
  if (!properties || !isRecord(value) || isExactNumber(value)) return value
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, withQuotedDigits(properties[key] ?? {}, item)]),
  )
}

/** Parses the model's text again, with each number's digits. Undefined if that text is not where `args` came from. */
function reread(args: unknown, text: string | undefined, read: (number: number, digits: string) => unknown): unknown {
  if (text === undefined || !isSourceOf(args, text)) return undefined
  return JSON.parse(text, (_key, value: unknown, context: { source?: string }) =>
    typeof value === 'number' ? read(value, context.source ?? '') : value,
  )
}

/** Another plugin may have changed or repaired the arguments. */
function isSourceOf(args: unknown, text: string): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(text), args)
  } catch {
    return false
  }
}

/** Without the digits as written, any such integer may have been rounded. A short one with an exponent was not. */
function refuseUnsafeIntegers(args: unknown, remedy: string): void {
  hasNumber(args, (number) => {
    const isShortWithExponent = Math.abs(number) >= 1e21 && Number(number.toPrecision(12)) === number
    if (Math.abs(number) > Number.MAX_SAFE_INTEGER && !isShortWithExponent) throw tooLong(`near ${number}`, remedy)
    return false
  })
}

function tooLong(digits: string, remedy: string): ToolError {
  const problem = `The number ${shorten(digits, 100)} has more digits than a JSON number keeps, so nothing was run.`
  return new ToolError('INVALID_ARGS', problem, remedy)
}

/** With no recursion, because the arguments may be nested to any depth. */
function hasNumber(root: unknown, test: (number: number) => boolean): boolean {
  const pending = [root]
  while (pending.length > 0) {
    const value = pending.pop()
    if (typeof value === 'number' && test(value)) return true
    if (typeof value === 'object' && value !== null) for (const item of Object.values(value)) pending.push(item)
  }
  return false
}
