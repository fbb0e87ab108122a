// dsh parses arguments into doubles, so an id of 19 digits reaches a tool as another id. No tool may act on that.
import { isDeepStrictEqual } from 'node:util'
import { ToolError } from './errors.ts'
import { LONG_NUMBER_SIGNS, exactNumber, isExactNumber } from './exact-number.ts'
import { type JsonSchema, typesOf } from './json-schema.ts'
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
    const isUnsafe = Math.abs(number) > Number.MAX_SAFE_INTEGER
    if (isUnsafe && significantDigits(digits) !== significantDigits(String(number))) throw tooLong(digits, remedy)
    return number
  })
  if (checked === undefined) refuseUnsafeIntegers(args, remedy)
}

/** The same for `1200`, `1200.0` and `1.2e3`. */
function significantDigits(number: string): string {
  const digits = number.replace(/e.*|\D/gi, '')
  return digits.replace(/^0+|(?<!0)0+$/g, '')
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
export function withQuotedDigits(schema: JsonSchema, value: unknown): unknown {
  return unquoted([schema], value)
}

/** `schemas` are all that may apply to the value. Digits stay text if any of them takes text. */
function unquoted(schemas: readonly JsonSchema[], value: unknown): unknown {
  const isDigits = typeof value === 'string' && /^-?[1-9]\d{15,}$/.test(value)
  const hasParts = typeof value === 'object' && value !== null && !isExactNumber(value)
  if (schemas.length === 0 || !(isDigits || hasParts)) return value
  const branches = withBranches(schemas)
  if (isDigits) {
    const types = branches.flatMap(typesOf)
    const takesOnlyNumber = (types.includes('integer') || types.includes('number')) && !types.includes('string')
    return takesOnlyNumber ? exactNumber(value) : value
  }
  const partAt = (key: string | number, part: unknown): unknown => {
    const partSchemas = branches.flatMap((branch) => schemaAt(branch, key) ?? [])
    return unquoted(partSchemas, part)
  }
  if (Array.isArray(value)) return value.map((item, index) => partAt(index, item))
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, partAt(key, item)]))
}

function withBranches(schemas: readonly JsonSchema[]): JsonSchema[] {
  const reached = new Set(schemas)
  for (const { oneOf = [], anyOf = [], allOf = [] } of reached) {
    for (const branch of [...oneOf, ...anyOf, ...allOf]) reached.add(branch)
  }
  return [...reached]
}

function schemaAt(schema: JsonSchema, key: string | number): JsonSchema | undefined {
  const { items, prefixItems, properties = {}, additionalProperties } = schema
  if (typeof key === 'number') return prefixItems?.[key] ?? items
  if (Object.hasOwn(properties, key)) return properties[key]
  return typeof additionalProperties === 'object' ? additionalProperties : undefined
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
