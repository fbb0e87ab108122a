import type { GitConfig } from '../config.ts'
import { endAtLine } from '../parse/excerpt.ts'

/** Kept free for a heading and for the notes about what was cut. */
const RESERVED_BYTES = 1000

export function budgetOf({ maxOutputBytes }: GitConfig): number {
  return maxOutputBytes - RESERVED_BYTES
}

/** A path as it is, or as a JSON string where it could be misread. */
export function pathText(path: string): string {
  return /[\p{Cc}"\\\u2028\u2029]|^\s|\s$| -> /u.test(path) ? JSON.stringify(path) : path
}

/** A few paths within a sentence. */
export function namesText(paths: readonly string[], total: number = paths.length): string {
  const named = paths.slice(0, 20)
  return `${named.map(pathText).join(', ')}${total > named.length ? ` and ${total - named.length} more` : ''}`
}

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`
}

/** Joins the parts that have something to say. */
export function lines(...parts: readonly (string | false | 0 | undefined)[]): string {
  return parts.filter(Boolean).join('\n')
}

export function sizeOf(items: readonly string[]): number {
  return items.reduce((sum, item) => sum + Buffer.byteLength(item) + 1, 0)
}

/** How many of the lines fit. */
export function fitting(items: readonly string[], budget: number): number {
  let left = budget
  const index = items.findIndex((item) => (left -= Buffer.byteLength(item) + 1) < 0)
  return index === -1 ? items.length : index
}

/** As many of the lines as fit, then how many of `total` are missing and how to get them. */
export function listText(items: readonly string[], total: number, budget: number, remedy: string): string {
  const shown = items.slice(0, fitting(items, budget))
  return lines(shown.join('\n'), shown.length < total && `[${total - shown.length} more not shown. ${remedy}]`)
}

/** The start of a text, within a number of bytes. */
export function startOf(text: string, maxBytes: number): string {
  return Buffer.byteLength(text) <= maxBytes ? text : endAtLine(Buffer.from(text).subarray(0, Math.max(maxBytes, 0)))
}
