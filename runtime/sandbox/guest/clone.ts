/** Node's own `structuredClone` would give objects of the child's realm. */
export function cloneModule(): { structuredClone(value: unknown, options?: { transfer?: ArrayBuffer[] }): unknown } {
  const ERRORS = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError]
  type View = new (buffer: unknown, offset: number, length: number) => object

  function refuse(value: unknown): never {
    throw new DOMException(`${String(value)} could not be cloned.`, 'DataCloneError')
  }

  /** A copy of an object that is neither plain nor an array. A Map or a Set is still empty. */
  function copyOfBuiltIn(value: object, copies: Map<object, object>): object {
    const tag = Object.prototype.toString.call(value).slice(8, -1)
    if (value instanceof Date) return new Date(value.getTime())
    if (value instanceof RegExp) return new RegExp(value)
    if (value instanceof Map) return new Map()
    if (value instanceof Set) return new Set()
    if (value instanceof ArrayBuffer) return value.slice(0)
    if (ArrayBuffer.isView(value)) {
      const length = value instanceof DataView ? value.byteLength : (value as Uint8Array).length
      return new (Reflect.get(globalThis, tag) as View)(clone(value.buffer, copies), value.byteOffset, length)
    }
    if (value instanceof Error) {
      const kind = ERRORS.find(({ name }) => name === value.name) ?? Error
      const error = new kind(value.message, 'cause' in value ? { cause: clone(value.cause, copies) } : {})
      error.stack = value.stack
      return error
    }
    if (['Number', 'String', 'Boolean', 'BigInt'].includes(tag)) return Object(value.valueOf()) as object
    return ['SharedArrayBuffer', 'Blob', 'File'].includes(tag) ? value : refuse(value)
  }

  function clone(value: unknown, copies: Map<object, object>): unknown {
    if (typeof value === 'function' || typeof value === 'symbol') refuse(value)
    if (typeof value !== 'object' || value === null) return value
    const known = copies.get(value)
    if (known) return known
    const isArray = Array.isArray(value)
    const isPlain = isArray || Object.prototype.toString.call(value) === '[object Object]'
    const copy = !isPlain ? copyOfBuiltIn(value, copies) : isArray ? Object.assign([], { length: value.length }) : {}
    copies.set(value, copy)
    if (isPlain) copyProperties(value as Record<string, unknown>, copy, copies)
    else if (copy instanceof Set) for (const item of value as Set<unknown>) copy.add(clone(item, copies))
    else if (copy instanceof Map)
      for (const [key, item] of value as Map<unknown, unknown>) copy.set(clone(key, copies), clone(item, copies))
    return copy
  }

  function copyProperties(from: Record<string, unknown>, to: object, copies: Map<object, object>): void {
    for (const key of Object.keys(from)) {
      const value = clone(from[key], copies)
      if (key !== '__proto__') (to as Record<string, unknown>)[key] = value
      else Object.defineProperty(to, key, { value, writable: true, enumerable: true, configurable: true })
    }
  }

  return {
    structuredClone(value, options) {
      const copy = clone(value, new Map())
      for (const buffer of options?.transfer ?? []) buffer.transfer()
      return copy
    },
  }
}
