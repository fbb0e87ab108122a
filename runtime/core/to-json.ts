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
  const ancestors: object[] = []

  function refuse(found: string): never {
    return refuseAt(path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`)).join(''), found)
  }

  function visitAt(step: string | number, value: unknown): Json {
    path.push(step)
    const json = visit(value)
    path.pop()
    return json
  }

  function copyEntry(json: Record<string, Json>, key: unknown, item: unknown): void {
    if (typeof key !== 'string') refuse(`a Map with a ${typeof key} key`)
    if (item === undefined) return
    const value = visitAt(key, item)
    // An inherited name, such as __proto__, cannot simply be assigned.
    if (key in json) Object.defineProperty(json, key, { value, writable: true, enumerable: true, configurable: true })
    else json[key] = value
  }

  function visitObject(value: object): Json {
    if (Array.isArray(value) || value instanceof Set) {
      const items: Json[] = []
      for (const item of value) items.push(visitAt(items.length, item))
      return items
    }
    if ('toJSON' in value && typeof value.toJSON === 'function') return visit(value.toJSON())
    const json: Record<string, Json> = {}
    if (value instanceof Map) {
      for (const [key, item] of value) copyEntry(json, key, item)
      return json
    }
    const tag = Object.prototype.toString.call(value)
    if (tag !== '[object Object]') refuse(`a ${tag.slice(8, -1)}`)
    for (const key of Object.keys(value)) copyEntry(json, key, (value as Record<string, unknown>)[key])
    return json
  }

  function visit(value: unknown): Json {
    if (value === undefined || value === null) return null
    if (typeof value === 'string' || typeof value === 'boolean') return value
    if (typeof value === 'number') return Number.isFinite(value) ? value + 0 : refuse(String(value))
    if (typeof value !== 'object') refuse(`a ${typeof value}`)
    if (ancestors.includes(value)) refuse('a circular reference')
    ancestors.push(value)
    const json = visitObject(value)
    ancestors.pop()
    return json
  }

  return visit(result)
}
