import type { Json } from './schema.ts'

/** Throws. `place` is a path such as `.rows[3]`, and `found` completes "… is". */
export type RefuseValue = (place: string, found: string) => never

/**
 * Makes a value one that the host accepts: `undefined` properties go, `-0` becomes 0, a Map becomes an object, a Set
 * an array, and `toJSON` is honoured. What would lose information is refused.
 * The sandbox runs this function from its source text, so it may use nothing from around it.
 */
export function toJson(result: unknown, refuseAt: RefuseValue): Json {
  const path: (string | number)[] = []
  const ancestors = new Set<object>()

  function refuse(found: string): never {
    return refuseAt(path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join(''), found)
  }

  function visitAt(step: string | number, value: unknown): Json {
    path.push(step)
    const json = visit(value)
    path.pop()
    return json
  }

  function visitObject(value: object): Json {
    if (Array.isArray(value) || value instanceof Set) return Array.from(value, (item, index) => visitAt(index, item))
    if ('toJSON' in value && typeof value.toJSON === 'function') return visit(value.toJSON())
    const isMap = value instanceof Map
    const tag = Object.prototype.toString.call(value).slice(8, -1)
    if (!isMap && tag !== 'Object') refuse(`a ${tag}`)
    const entries: [string, Json][] = []
    for (const [key, item] of isMap ? value : Object.entries(value)) {
      if (typeof key !== 'string') refuse(`a Map with a ${typeof key} key`)
      if (item !== undefined) entries.push([key, visitAt(key, item)])
    }
    return Object.fromEntries(entries)
  }

  function visit(value: unknown): Json {
    if (value === undefined || value === null) return null
    if (typeof value === 'string' || typeof value === 'boolean') return value
    if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : refuse(String(value))
    if (typeof value !== 'object') refuse(`a ${typeof value}`)
    if (ancestors.has(value)) refuse('a circular reference')
    ancestors.add(value)
    const json = visitObject(value)
    ancestors.delete(value)
    return json
  }

  return visit(result)
}
