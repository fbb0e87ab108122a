import type { Guest } from './guest.ts'

interface Ends {
  succeed(value: unknown): void
  fail(error: unknown): void
}

/** Reports how the body ended. */
export function resultModule({ host, load }: Guest): Ends {
  const { stringify } = JSON
  const { getPrototypeOf, keys, values, prototype: plain } = Object
  const { isArray } = Array

  /** Deeper than this, a value is taken to contain itself, or to be more than the host can walk. */
  const MAX_DEPTH = 1000

  /**
   * The first value in `holder` that is not JSON, and then each key and holder on the way out from it. This is the hot
   * loop of a large result, so it makes no call for a scalar and looks at no key until it has found something.
   * A number minus itself is 0 only when it is finite.
   */
  function findFault(holder: object, depth: number): unknown[] | undefined {
    let items = holder as unknown[]
    if (!isArray(holder)) {
      const prototype: unknown = getPrototypeOf(holder)
      if (prototype !== plain && prototype !== null) return [holder]
      items = values(holder)
    }
    if (depth > MAX_DEPTH) return [holder]
    for (let index = 0, { length } = items; index < length; index++) {
      const item = items[index]
      const type = typeof item
      if (
        type === 'string' ||
        (type === 'number' && (item as number) - (item as number) === 0) ||
        type === 'boolean' ||
        item === null
      )
        continue
      const fault = type === 'object' ? findFault(item as object, depth + 1) : [item]
      if (fault) return fault.concat(items === holder ? index : keys(holder)[index], [holder])
    }
    return undefined
  }

  function describeFault(trail: unknown[]): string {
    const seen = new Set<unknown>()
    let path = 'result'
    while (trail.length > 1) {
      seen.add(trail.pop())
      const step = trail.pop() as string | number
      path += typeof step === 'string' && /^[A-Za-z_$][\w$]*$/.test(step) ? `.${step}` : `[${stringify(step)}]`
      if (seen.has(trail.at(-1))) return `${path} is a circular reference`
    }
    const [value] = trail
    if (seen.size >= MAX_DEPTH) return `${path.slice(0, 60)}… is nested more than ${MAX_DEPTH} levels deep`
    if (value === undefined || typeof value === 'number') return `${path} is ${String(value)}`
    if (typeof value !== 'object') return `${path} is a ${typeof value}`
    return `${path} is an instance of ${value?.constructor?.name || 'a class'}`
  }

  return {
    succeed(value) {
      if (typeof value === 'string') return host('succeed', value, false)
      const fault = findFault([value], 0)
      if (fault) host('refuse', describeFault(fault.slice(0, -2)))
      else host('succeed', stringify(value), true)
    },
    fail(error) {
      if (!(error instanceof Error)) return host('fail', load('console').format([error]), '')
      const cause = error.cause instanceof Error && !error.message.includes(error.cause.message) && error.cause.message
      const text = `${error.name === 'Error' && error.message ? error.message : String(error)}${cause ? `: ${cause}` : ''}`
      host('fail', text, String(error.stack))
    },
  }
}
