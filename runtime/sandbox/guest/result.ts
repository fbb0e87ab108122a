import type { Guest } from './guest.ts'

interface Ends {
  succeed(value: unknown): void
  fail(error: unknown): void
}

/** Reports how the body ended. */
export function resultModule({ host, load }: Guest): Ends {
  const { stringify } = JSON
  const { getPrototypeOf, prototype: plain } = Object
  const { isArray } = Array

  /** Deeper than this, a value is taken to contain itself, or to be more than the host can walk. */
  const MAX_DEPTH = 1000

  /** The way to the first value that is not JSON, innermost first, after that value. It is the hot loop of a large result. */
  function findFault(value: unknown, depth: number): unknown[] | undefined {
    if (typeof value !== 'object') {
      const isJson =
        typeof value === 'string' || typeof value === 'boolean' || (typeof value === 'number' && value - value === 0)
      return isJson ? undefined : [value]
    }
    if (value === null) return undefined
    if (depth > MAX_DEPTH) return [value]
    if (isArray(value)) {
      for (let index = 0, { length } = value; index < length; index++) {
        const item: unknown = value[index]
        if (typeof item === 'string' || (typeof item === 'number' && item - item === 0)) continue
        const fault = findFault(item, depth + 1)
        if (fault?.push(index, value)) return fault
      }
      return undefined
    }
    const prototype: unknown = getPrototypeOf(value)
    if (prototype !== plain && prototype !== null) return [value]
    for (const key in value) {
      const item = (value as Record<string, unknown>)[key]
      if (typeof item === 'string' || (typeof item === 'number' && item - item === 0)) continue
      const fault = findFault(item, depth + 1)
      if (fault?.push(key, value)) return fault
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
    if (seen.size > MAX_DEPTH) return `${path.slice(0, 60)}… is nested more than ${MAX_DEPTH} levels deep`
    if (value === undefined || typeof value === 'number') return `${path} is ${String(value)}`
    if (typeof value !== 'object') return `${path} is a ${typeof value}`
    return `${path} is an instance of ${value?.constructor?.name || 'a class'}`
  }

  return {
    succeed(value) {
      if (typeof value === 'string') return host('succeed', value, false)
      const fault = findFault(value, 0)
      if (fault) host('refuse', describeFault(fault))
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
