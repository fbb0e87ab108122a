import type { toJson } from '../../core/to-json.ts'
import type { Guest } from './guest.ts'

interface Reporter {
  succeed(value: unknown): void
  fail(error: unknown): void
}

/** Reports how the body ended. */
export function resultModule({ host, load }: Guest): { reporter(convert: typeof toJson): Reporter } {
  const { stringify } = JSON
  const { getPrototypeOf, values, prototype: plain } = Object
  const { isArray } = Array

  /** Deeper than this, a value is more than the host can walk. */
  const MAX_DEPTH = 1000

  /** Most results need no more than `JSON.stringify` does. This is the hot loop of a large one, so it copies nothing. */
  function isJson(value: unknown, depth: number): boolean {
    if (typeof value === 'string' || typeof value === 'boolean' || value === null || value === undefined) return true
    if (typeof value === 'number') return Number.isFinite(value)
    if (typeof value !== 'object' || depth > MAX_DEPTH) return false
    const prototype: unknown = getPrototypeOf(value)
    if (!isArray(value) && prototype !== plain && prototype !== null) return prototype === Date.prototype
    const items: unknown[] = isArray(value) ? value : values(value)
    for (let index = 0; index < items.length; index++) if (!isJson(items[index], depth + 1)) return false
    return true
  }

  /** The first refusal ends the call, so the process ignores the error that follows it. */
  function refuse(place: string, found: string): never {
    host('refuse', `result${place} is ${found}`)
    throw new TypeError(found)
  }

  function converted(value: unknown, convert: typeof toJson): unknown {
    try {
      const json = convert(value, refuse)
      if (isJson(json, 0)) return json
    } catch (error) {
      if (!(error instanceof RangeError) || !error.message.includes('call stack')) throw error
    }
    return refuse('', `nested more than ${MAX_DEPTH} levels deep`)
  }

  function describe(error: Error): string {
    const cause = error.cause instanceof Error && !error.message.includes(error.cause.message) && error.cause.message
    return `${error.name === 'Error' && error.message ? error.message : String(error)}${cause ? `: ${cause}` : ''}`
  }

  function fail(error: unknown): void {
    try {
      if (error instanceof Error) host('fail', describe(error), String(error.stack))
      else host('fail', load('console').format([error]), '')
    } catch {
      host('fail', 'The tool threw a value that cannot be shown. Throw an Error.', '')
    }
  }

  return {
    reporter: (convert) => ({
      fail,
      succeed(value) {
        if (typeof value === 'string') return host('succeed', value, false)
        if (value === undefined) refuse('', 'undefined: the code ended without returning a value')
        host('succeed', stringify(isJson(value, 0) ? value : converted(value, convert)), true)
      },
    }),
  }
}
