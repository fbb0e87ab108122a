import { decodeText } from '../../core/decode.ts'
import { LimitError } from '../limits.ts'
import { spend } from '../pace.ts'
import type { Value } from '../value.ts'
import { markNumbers, unmark } from './exact-numbers.ts'
import type { Format } from './format.ts'
import { brokenAt } from './position.ts'
import { nestingError, toStrictJson } from './scanner.ts'

const PREVIEW_LENGTH = 2000

function decode(bytes: Uint8Array): string {
  const { text, fault } = decodeText(bytes)
  if (!fault) return text
  const remedy = 'It may be cut off, or need saving as UTF-8'
  throw brokenAt(text, Math.max(text.indexOf('\uFFFD'), 0), `the file ${fault}. ${remedy}`)
}

/** Reads JSON, JSON with comments and trailing commas, or JSON Lines, and keeps every number exact. */
export function parseDocument(source: string | Uint8Array, format: Format): Value {
  const text = typeof source === 'string' ? source.replace(/^\uFEFF/, '') : decode(source)
  if (text.length > 100 * PREVIEW_LENGTH) refuseDeepStart(text, format)
  const marked = markNumbers(text)
  const value = parseStrictly(marked, format)
  if (value === undefined) return unmark(JSON.parse(toStrictJson(text, format)) as Value)
  checkNesting(format.isLines ? (value as Value[]) : [value], format.maxNesting)
  return marked.length === text.length ? value : unmark(value)
}

/** Most documents are strict, and need no scanner. */
function parseStrictly(text: string, { isLines }: Format): Value | undefined {
  try {
    if (!isLines) return JSON.parse(text) as Value
    const lines = text.split('\n').filter((line) => line !== '' && line !== '\r')
    return lines.map((line) => {
      spend()
      return JSON.parse(line) as Value
    })
  } catch {
    return undefined
  }
}

/** Spares `JSON.parse` a large document whose start is already too deep. */
function refuseDeepStart(text: string, format: Format): void {
  try {
    toStrictJson(text.slice(0, PREVIEW_LENGTH), format)
  } catch (error) {
    if (error instanceof LimitError) throw error
  }
}

export function checkNesting(documents: Value[], maxNesting: number): void {
  if (isDeeper(documents, maxNesting)) throw nestingError(maxNesting)
}

function isDeeper(container: Value & object, levelsLeft: number): boolean {
  if (levelsLeft < 0) return true
  if (Array.isArray(container)) {
    for (let index = 0; index < container.length; index++) {
      const child = container[index]
      if (typeof child === 'object' && child !== null && isDeeper(child, levelsLeft - 1)) return true
    }
  } else {
    for (const key in container) {
      const child = container[key]
      if (typeof child === 'object' && child !== null && isDeeper(child, levelsLeft - 1)) return true
    }
  }
  return false
}
