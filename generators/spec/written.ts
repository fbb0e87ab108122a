import { isRecord } from '../../runtime/core/schema.ts'

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/

/** A scalar that YAML read as a number, a boolean or null. Only its place in the spec says whether it is meant as text. */
export class WrittenScalar {
  readonly value: unknown
  readonly text: string
  readonly offset: number

  constructor(value: unknown, text: string, offset: number) {
    this.value = value
    this.text = text
    this.offset = offset
  }

  /** Whether it is a number that JSON, or a double, would change. */
  get isInexact(): boolean {
    const { value, text } = this
    if (typeof value !== 'number') return false
    return (
      !Number.isFinite(value) || (/^[-+]?\d+$/.test(text) && BigInt(text) !== BigInt(value) && String(value) !== text)
    )
  }

  /** For JSON that is sent on: 1.0 keeps its digits, and 01234 or +86, which are no JSON numbers, are text. */
  toExactJson(): unknown {
    const { value, text } = this
    if (typeof value !== 'number' || !Number.isFinite(value) || String(value) === text) return this
    if (JSON_NUMBER.test(text)) return JSON.rawJSON(text)
    return text.includes('.') ? this : text
  }
}

/** A copy of a tree, with each such scalar replaced. */
export function mapScalars(node: unknown, map: (scalar: WrittenScalar) => unknown): unknown {
  if (node instanceof WrittenScalar) return map(node)
  if (Array.isArray(node)) return node.map((item) => mapScalars(item, map))
  if (!isRecord(node) || JSON.isRawJSON(node)) return node
  return Object.fromEntries(Object.entries(node).map(([key, item]) => [key, mapScalars(item, map)]))
}

/** What was typed, where YAML made something else of it: a scalar, or an unquoted `{name}`, which it reads as a mapping. */
export function writtenText(node: unknown): string | undefined {
  if (node instanceof WrittenScalar) return node.text || undefined
  const [entry, another] = isRecord(node) ? Object.entries(node) : []
  return entry?.[1] === null && !another ? `{${entry[0]}}` : undefined
}
