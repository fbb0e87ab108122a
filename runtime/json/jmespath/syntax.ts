import { compile } from '@jmespath-community/jmespath'
import { parseDocument } from '../document/parse.ts'
import { JsonQueryError } from '../errors.ts'
import type { Value } from '../value.ts'

export type Node = ReturnType<typeof compile>

/** A quoted name, a raw string or a JSON literal, or else the quote of one that is never closed. */
const QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`|["'`]/gs
const SPELLING =
  'In JMESPath, numbers go in backticks, strings in single quotes and odd keys in double quotes: ' +
  'items[?price > `10` && kind == \'book\']."first-name"'

/** The library would round the numbers in literals, so it gets only their indices, and we read them ourselves. */
export function parseExpression(query: string, maxNesting: number): Node {
  const literals: Value[] = []
  const numbered = query.replace(QUOTED, (token, position: number) => {
    if (token.length === 1) throw syntaxError(`the ${token} at position ${position} is never closed`)
    return token.startsWith('"') ? token : `\`${literals.push(literalValue(token, maxNesting)) - 1}\``
  })
  const restore = (node: Node): void => {
    if (node.type === 'Literal') Object.assign(node, { value: literals[node.value as number] })
    else childrenOf(node).forEach(restore)
  }
  try {
    const root = compile(numbered)
    restore(root)
    return root
  } catch (error) {
    // The parser runs off the end of its tokens in some unfinished expressions.
    const cause = error instanceof TypeError ? 'it ends too early' : (error as Error).message
    throw syntaxError(
      cause.replace(/^Syntax(?: error)?[:,] |\.$/gi, '').replace(/(Literal\W+)(?:value: )?\d+"?/, 'Literal'),
    )
  }
}

export function childrenOf(node: Node): Node[] {
  if (node.type === 'Literal') return []
  return Object.values(node)
    .flat()
    .filter((part: unknown): part is Node => typeof part === 'object' && part !== null)
}

function literalValue(token: string, maxNesting: number): Value {
  const content = token
    .slice(1, -1)
    .replace(/\\(.)/gs, (escape, character) => (character === token[0] ? character : escape))
  if (token.startsWith("'")) return content
  try {
    return parseDocument(content, { isLines: false, maxNesting })
  } catch (error) {
    throw syntaxError(`${token} holds ${(error as Error).message.replace(/\.$/, '')}`)
  }
}

function syntaxError(cause: string): JsonQueryError {
  return new JsonQueryError('INVALID_QUERY', `cannot read the query: ${cause}. ${SPELLING}`)
}
