import { parseJsonText } from '../../core/parse-json.ts'
import type { Value } from '../value.ts'
import { withStandIns } from './constants.ts'

export interface Parsed {
  readonly value: Value
  /** What `JSON.parse` was given. */
  readonly text: string
}

/** Reads one value of strict JSON, or of JSON as Python writes it, at the speed of `JSON.parse`. */
export function parseStrictly(text: string): Parsed | undefined {
  const parsed = attempt(text)
  if (parsed) return parsed
  const replaced = withStandIns(text)
  return replaced.length === text.length ? undefined : attempt(replaced)
}

function attempt(text: string): Parsed | undefined {
  try {
    return { value: parseJsonText(text), text }
  } catch {
    return undefined
  }
}
