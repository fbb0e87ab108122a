/** A value as JSON that keeps its kind: anything but a string, boolean, null or finite number is `[kind, content]`. */
export type Packed = string | number | boolean | null | [kind: string, content?: unknown]

/** Writes values down so that the process can rebuild them, to format them as Node does. */
export function packModule(): { pack(values: readonly unknown[], maxItems: number): string } {
  const MAX_DEPTH = 5

  function pack(value: unknown, maxItems: number, ancestors: readonly object[]): Packed {
    if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value
    if (typeof value === 'number') {
      return Object.is(value, -0) ? ['number', '-0'] : Number.isFinite(value) ? value : ['number', String(value)]
    }
    if (value === undefined) return ['undefined']
    if (typeof value === 'bigint') return ['bigint', String(value)]
    if (typeof value === 'function') return ['text', `[Function: ${value.name || '(anonymous)'}]`]
    if (typeof value !== 'object' || value instanceof RegExp) return ['text', String(value)]
    if (value instanceof Number || value instanceof String) return pack(value.valueOf(), maxItems, ancestors)
    if (value instanceof Date) return ['date', String(value.getTime())]
    if (value instanceof Error) return ['text', String(value)]
    const tag = Object.prototype.toString.call(value).slice(8, -1)
    if (['URL', 'URLSearchParams', 'Intl.Locale'].includes(tag)) return String(value)
    if (ancestors.includes(value)) return ['text', '[Circular]']
    if (ancestors.length > MAX_DEPTH) return ['text', '[Object]']

    const inside = [...ancestors, value]
    const packAll = (items: Iterable<unknown>): Packed[] => {
      const packed: Packed[] = []
      for (const item of items) {
        if (packed.length === maxItems) return [...packed, ['text', '... more items']]
        packed.push(pack(item, maxItems, inside))
      }
      return packed
    }
    if (value instanceof Set) return ['set', packAll(value)]
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && Symbol.iterator in value)) {
      return ['array', packAll(value as Iterable<unknown>)]
    }
    const isMap = value instanceof Map || tag === 'Headers'
    const entries = (isMap ? [...(value as Map<unknown, unknown>)] : Object.entries(value)).slice(0, maxItems)
    return [isMap ? 'map' : 'object', entries.map((entry) => entry.map((part) => pack(part, maxItems, inside)))]
  }

  return { pack: (values, maxItems) => JSON.stringify(values.map((value) => pack(value, maxItems, []))) }
}
