import { inspect } from 'node:util'
import type { Packed } from '../guest/pack.ts'

/** Rebuilds the values that the context's `pack` wrote down. */
export function unpackAll(json: string): unknown[] {
  return (JSON.parse(json) as Packed[]).map(unpack)
}

function unpack(packed: Packed): unknown {
  if (!Array.isArray(packed)) return packed
  const [kind, content] = packed
  const items = (): unknown[] => (content as Packed[]).map(unpack)
  const entries = (): [string, unknown][] =>
    (content as Packed[][]).map((entry) => entry.map(unpack) as [string, unknown])
  switch (kind) {
    case 'number':
      return Number(content)
    case 'bigint':
      return BigInt(content as string)
    case 'date':
      return new Date(Number(content))
    case 'text':
      return { [inspect.custom]: () => String(content), [Symbol.toPrimitive]: () => String(content) }
    case 'array':
      return items()
    case 'set':
      return new Set(items())
    case 'map':
      return new Map(entries())
    case 'object':
      return Object.fromEntries(entries())
    default:
      return undefined
  }
}
