import { compile } from '@jmespath-community/jmespath'
import { parseValue } from '../document/json.ts'
import type { Value } from '../value.ts'
import { ALL_VALUES, isKey, syntaxError, tokensOf } from './tokens.ts'

export type Node = ReturnType<typeof compile>
export type NodeOf<Type> = Extract<Node, { type: Type }>
/** A key, with how it was written. */
export type Field = NodeOf<'Field'> & { isQuoted: boolean; followsDot: boolean }

/** Starts each name that was in double quotes, which the library's tree would not show. */
const QUOTED_MARK = '\0"'
const AFTER_DOT_MARK = '\0.'

/** The library would round the numbers in literals, so it gets only their indices, and we read them ourselves. */
export function parseExpression(query: string, maxNesting: number): Node {
  const literals: Value[] = []
  const tokens = tokensOf(query)
  const respelt = tokens.map((token, at) => {
    const followsDot = tokens[at - 1] === '.'
    if (/^['`]/.test(token)) return `\`${literals.push(literalValue(token, maxNesting)) - 1}\``
    // After `a.*` the library projects only one more step. After `[*]` it projects them all.
    if (token === '*' && followsDot) return `${JSON.stringify(ALL_VALUES)}[*]`
    if (!isKey(token) || tokens[at + 1] === '(') return token
    const isQuoted = token.startsWith('"')
    if (!isQuoted && !followsDot && /^\w+$/.test(token)) return token
    const name = isQuoted ? quotedName(token) : token
    return JSON.stringify((followsDot ? AFTER_DOT_MARK : '') + (isQuoted ? QUOTED_MARK : '') + name)
  })
  try {
    const root = compile(respelt.join(' '))
    restore(root, literals)
    return root
  } catch (error) {
    // The parser runs off the end of its tokens in some unfinished expressions.
    const cause = error instanceof TypeError ? 'it ends too early' : (error as Error).message
    throw syntaxError(
      cause.replace(/^Syntax(?: error)?[:,] |\.$|\0["."]?/gi, '').replace(/(Literal\W+)(?:value: )?\d+"?/, 'Literal'),
      query,
    )
  }
}

/** Takes out of the tree what was put in only for the library's parser. */
function restore(node: Node, literals: Value[]): void {
  if (node.type === 'Literal') return void Object.assign(node, { value: literals[node.value as number] })
  if (node.type === 'Projection' && node.left.type === 'Field' && node.left.name === ALL_VALUES) {
    Object.assign(node, { type: 'ValueProjection', left: { type: 'Identity' } })
  }
  if (node.type === 'Field') Object.assign(node, unmarked(node.name))
  if (node.type === 'MultiSelectHash') {
    for (const pair of node.children) Object.assign(pair, { name: unmarked(pair.name).name })
  }
  for (const child of childrenOf(node)) restore(child, literals)
}

function unmarked(marked: string): Omit<Field, 'type'> {
  const followsDot = marked.startsWith(AFTER_DOT_MARK)
  const rest = followsDot ? marked.slice(AFTER_DOT_MARK.length) : marked
  const isQuoted = rest.startsWith(QUOTED_MARK)
  return { name: isQuoted ? rest.slice(QUOTED_MARK.length) : rest, isQuoted, followsDot }
}

export function childrenOf(node: Node): Node[] {
  if (node.type === 'Literal') return []
  return Object.values(node)
    .flat()
    .filter((part: unknown): part is Node => typeof part === 'object' && part !== null)
}

function quotedName(token: string): string {
  try {
    return JSON.parse(token) as string
  } catch {
    throw syntaxError(`${token} is not a valid JSON string`)
  }
}

function literalValue(token: string, maxNesting: number): Value {
  const content = token
    .slice(1, -1)
    .replace(/\\(.)/gs, (escape, character) => (character === token[0] ? character : escape))
  if (token.startsWith("'")) return content
  try {
    return parseValue(content, maxNesting)
  } catch (error) {
    throw syntaxError(`${token} holds ${(error as Error).message.replace(/\.$/, '')}`)
  }
}
