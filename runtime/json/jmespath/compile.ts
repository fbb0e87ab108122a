import { invalidQuery } from '../errors.ts'
import { LimitError, type Limits } from '../limits.ts'
import type { CompiledQuery } from '../query.ts'
import { markDoubtfulNames } from './doubtful-names.ts'
import { FUNCTION_NAMES, evaluate } from './interpreter.ts'
import { type Node, childrenOf, parseExpression } from './syntax.ts'

export function compileJmespath(query: string, limits: Limits): CompiledQuery {
  const root = parseExpression(query, limits.maxNesting)
  // Wrapped, so that the root is checked as any child is.
  check({ type: 'MultiSelectList', children: [root] }, 0, limits.maxPathDepth)
  markDoubtfulNames(root)
  return (document, notes) => evaluate(root, document, limits, notes)
}

function check(node: Node, depth: number, maxDepth: number): void {
  if (depth > maxDepth) throw new LimitError('maxPathDepth', maxDepth, 'the query is nested too deeply', 'Shorten it.')
  if (node.type === 'Function' && !FUNCTION_NAMES.includes(node.name)) {
    const asKey = `A key with parentheses goes in double quotes: "${node.name} (…)".`
    throw invalidQuery(`there is no function ${node.name}(). ${asKey} Use one of: ${FUNCTION_NAMES.join(', ')}.`)
  }
  for (const child of childrenOf(node)) {
    if (child.type === 'ExpressionReference' && !(node.type === 'Function' && /^map$|_by$/.test(node.name))) {
      throw invalidQuery(
        '& only goes in map() and the _by functions, as in sort_by(items, &price). For "and", write &&.',
      )
    }
    if (child.type === 'Binding' && node.type !== 'LetExpression') throw invalidQuery('to compare, write == and not =.')
    check(child, depth + 1, maxDepth)
  }
}
