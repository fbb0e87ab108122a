import { type JsonQueryError, invalidQuery } from '../errors.ts'

const EXCERPT_LENGTH = 30

/** An error that gives the line and column of `offset`, and the text just before it. */
export function brokenAt(text: string, offset: number, cause: string, language: string = 'JSON'): JsonQueryError {
  const lineBreak = /\r\n?|\n/g
  let line = 1
  let lineStart = 0
  for (; lineBreak.test(text) && lineBreak.lastIndex <= offset; line++) lineStart = lineBreak.lastIndex
  const before = text.slice(Math.max(lineStart, offset - EXCERPT_LENGTH), offset)
  const place = `line ${line}, column ${offset - lineStart + 1}`
  const excerpt = before.trim() ? ` It comes after: ${before.trim().toWellFormed()}` : ''
  const note = pastingNote(text, offset, language)
  return invalidQuery(`invalid ${language} at ${place}: ${cause}.${note}${excerpt}`)
}

/** Text that was copied from a chat or a page brings these along. Only our own JSON scanner names an odd space. */
function pastingNote(text: string, offset: number, language: string): string {
  if (text.startsWith('```', offset)) return ' Remove the Markdown code fence around the document.'
  // YAML may notice only on the next line.
  const nearby = text.slice(Math.max(offset - 2 * EXCERPT_LENGTH, 0), offset + 1)
  const hasOddSpace = language !== 'JSON' && /[\u00A0\u3000]/.test(nearby)
  return hasOddSpace ? ' There is a no-break or full-width space nearby, which does not count as a space.' : ''
}
