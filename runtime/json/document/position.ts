import { JsonQueryError } from '../errors.ts'

const EXCERPT_LENGTH = 30

/** An error that gives the line and column of `offset`, and the text just before it. */
export function brokenAt(text: string, offset: number, cause: string, language: string = 'JSON'): JsonQueryError {
  const lineBreak = /\r\n?|\n/g
  let line = 1
  let lineStart = 0
  for (; lineBreak.test(text) && lineBreak.lastIndex <= offset; line++) lineStart = lineBreak.lastIndex
  const before = text.slice(Math.max(lineStart, offset - EXCERPT_LENGTH), offset)
  const excerpt = before.trim() ? ` It comes after: ${before.trim().toWellFormed()}` : ''
  return new JsonQueryError(
    'INVALID_QUERY',
    `invalid ${language} at line ${line}, column ${offset - lineStart + 1}: ${cause}.${excerpt}`,
  )
}
