import { type Syntax, readingOf } from './dialect.ts'
import type { Address } from './document/locate.ts'
import { JsonQueryError } from './errors.ts'
import { DEFAULT_LIMITS, LimitError, type Limits } from './limits.ts'
import { followPath } from './path/follow.ts'
import { addressOf, parsePath } from './path/parse.ts'
import { parsePointer } from './path/pointer.ts'
import type { Value } from './value.ts'

export { SYNTAXES, type Syntax } from './dialect.ts'

export interface CompiledQuery {
  /** It may add to `notes` what the reader should know of its answer. */
  (document: Value, notes: string[]): Value
  /** Set if the query only names one place. */
  readonly address?: Address
}

export async function compileQuery(query: string, syntax: Syntax, limits: Limits): Promise<CompiledQuery> {
  const { maxQueryLength, maxPathDepth, maxProjectionItems } = limits
  if (query.length > maxQueryLength) {
    throw new LimitError('maxQueryLength', maxQueryLength, `the query has ${query.length} characters`, 'Shorten it.')
  }
  const { dialect, text } = readingOf(query, syntax)
  if (dialect === 'jmespath') return (await import('./jmespath/compile.ts')).compileJmespath(text, limits)
  if (dialect === 'jq') return (await import('./jq/compile.ts')).compileJq(text, limits)
  const path = dialect === 'pointer' ? parsePointer(text) : parsePath(text)
  if (path.steps.length > maxPathDepth) {
    throw new LimitError('maxPathDepth', maxPathDepth, `the path has ${path.steps.length} steps`, 'Shorten it.')
  }
  const follow = (document: Value): Value => followPath(path, document, maxProjectionItems)
  return Object.assign(follow, { address: addressOf(path) })
}

/** What is wrong with a query, if anything. For generators: this module does not load the host. */
export async function queryProblem(
  query: string,
  syntax: Syntax = 'path',
  limits: Limits = DEFAULT_LIMITS,
): Promise<string | undefined> {
  try {
    await compileQuery(query, syntax, limits)
    return undefined
  } catch (error) {
    if (error instanceof JsonQueryError) return error.message
    throw error
  }
}
