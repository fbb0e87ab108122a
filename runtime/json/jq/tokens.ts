import { type JsonQueryError, invalidQuery } from '../errors.ts'

/** A string may hold `\(…)`, and that may hold strings and two more levels of parentheses. */
const PLAIN_STRING = /"(?:[^"\\]|\\.)*"/.source
const inParentheses = (inner: string): string => `\\((?:[^()"]|${PLAIN_STRING}|${inner})*\\)`
const INTERPOLATION = `\\\\${inParentheses(inParentheses(inParentheses('(?!)')))}`
const STRING_PART = `${INTERPOLATION}|(?:[^"\\\\]|\\\\[^(])`
const NAME = /[\p{L}_][\p{L}\p{N}_]*/u.source
const NUMBER = /\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/.source
const TOKEN = new RegExp(`"(?:${STRING_PART})*"|'[^']*'|[.$@]?${NAME}|${NUMBER}|\\.\\.|[=!<>|]=|//|\\S`, 'gu')
const TEXT_OR_CODE = new RegExp(`${INTERPOLATION}|(?:[^\\\\]|\\\\[^(])+`, 'gu')

export function tokensOf(query: string): string[] {
  return query.match(TOKEN) ?? []
}

/** The pieces of a string token. One in single quotes, which jq itself lacks, is taken as it stands. */
export function partsOfString(token: string): ({ text: string } | { code: string })[] {
  const content = token.slice(1, -1)
  if (token.startsWith("'")) return [{ text: content }]
  const parts = content.match(TEXT_OR_CODE) ?? []
  return parts.map((part) => (part.startsWith('\\(') ? { code: part.slice(1) } : { text: unescaped(part) }))
}

export function isDottedName(token: string): boolean {
  return token.length > 1 && token.startsWith('.') && token !== '..'
}

export function isString(token: string = ''): boolean {
  return token.length > 1 && /^["']/.test(token)
}

function unescaped(text: string): string {
  try {
    return JSON.parse(`"${text}"`) as string
  } catch {
    throw unreadable(`"${text}" is not a valid string. Write a backslash as \\\\`)
  }
}

export function unreadable(cause: string): JsonQueryError {
  return invalidQuery(`cannot read the query as jq: ${cause}.`)
}
