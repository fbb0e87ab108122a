import type { Address } from './document/locate.ts'
import { JsonQueryError } from './errors.ts'
import { DEFAULT_LIMITS, LimitError, type Limits } from './limits.ts'
import { followPath } from './path/follow.ts'
import { addressOf, parsePath } from './path/parse.ts'
import { isPointer, parsePointer } from './path/pointer.ts'
import type { Value } from './value.ts'

export const SYNTAXES = ['path', 'jmespath'] as const
export type Syntax = (typeof SYNTAXES)[number]

export interface CompiledQuery {
  /** It may add to `notes` what the reader should know of its answer. */
  (document: Value, notes: string[]): Value
  /** Set if the query only names one place. */
  readonly address?: Address
}

/** What no path holds outside its quoted keys. `x-y` and `a/b` are more likely keys than arithmetic. */
const JMESPATH_SIGNS =
  /[|({`<>]|[=!]=|&&|\[\s*\?|\[\]|\[[-\d\s]*:|\[[^\]]*,|(?:^|\.)\s*[*"]|^[!']|^@(?!\w)|\s(?:[-+*/%?]|\/\/)\s|[\w\]][*+]\w|^let\s/
const BRACKETED_KEY = /\[(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")\]/gs
/** JSONPath's way to ask for a key at any depth. */
const DEEP_KEY = /^\$?\.\.([\w$@\u0080-\uFFFF-]+)$/

export async function compileQuery(query: string, syntax: Syntax, limits: Limits): Promise<CompiledQuery> {
  const { maxQueryLength, maxPathDepth, maxProjectionItems } = limits
  if (query.length > maxQueryLength) {
    throw new LimitError('maxQueryLength', maxQueryLength, `the query has ${query.length} characters`, 'Shorten it.')
  }
  const expression = isPointer(query) ? undefined : expressionIn(query.trim(), syntax)
  if (expression) return (await import('./jmespath/compile.ts')).compileJmespath(expression, limits)
  const path = isPointer(query) ? parsePointer(query) : parsePath(query)
  if (path.steps.length > maxPathDepth) {
    throw new LimitError('maxPathDepth', maxPathDepth, `the path has ${path.steps.length} steps`, 'Shorten it.')
  }
  const follow = (document: Value): Value => followPath(path, document, maxProjectionItems)
  return Object.assign(follow, { address: addressOf(path) })
}

/** The JMESPath expression that a query stands for, unless it is a path. */
function expressionIn(query: string, syntax: Syntax): string | undefined {
  const deepKey = DEEP_KEY.exec(query)?.[1]
  if (deepKey) return `find_key(@, '${deepKey}')`
  if (syntax === 'jmespath') return query
  if (!JMESPATH_SIGNS.test(query.replace(BRACKETED_KEY, '[0]'))) return undefined
  // It may start as a path does. In JMESPath, ['key'] there would be a list of one string.
  return query.search(BRACKETED_KEY) === 0 ? `@${query}` : query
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
