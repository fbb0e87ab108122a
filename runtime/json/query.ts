import { JsonQueryError } from './errors.ts'
import { DEFAULT_LIMITS, LimitError, type Limits } from './limits.ts'
import { followPath } from './path/follow.ts'
import { parsePath } from './path/parse.ts'
import type { Value } from './value.ts'

export const SYNTAXES = ['path', 'jmespath'] as const
export type Syntax = (typeof SYNTAXES)[number]

export type CompiledQuery = (document: Value) => Value

export async function compileQuery(query: string, syntax: Syntax, limits: Limits): Promise<CompiledQuery> {
  const { maxQueryLength, maxPathDepth, maxProjectionItems } = limits
  if (query.length > maxQueryLength) {
    throw new LimitError('maxQueryLength', maxQueryLength, `the query has ${query.length} characters`, 'Shorten it.')
  }
  if (syntax === 'jmespath' && query.trim() !== '') {
    return (await import('./jmespath/compile.ts')).compileJmespath(query, limits)
  }
  const path = parsePath(query)
  if (path.steps.length > maxPathDepth) {
    throw new LimitError('maxPathDepth', maxPathDepth, `the path has ${path.steps.length} steps`, 'Shorten it.')
  }
  return (document) => followPath(path, document, maxProjectionItems)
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
