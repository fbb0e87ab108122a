import { stringify } from '../stringify.ts'
import { type Node, childrenOf } from './syntax.ts'

/** Nodes that take one step, however large the document is. */
const DIRECT = new Set(['Field', 'Index', 'IndexExpression', 'Subexpression', 'Pipe', 'Identity', 'Current'])
/** Nodes that feed one child's result to the next. */
const CHAINED = new Set(['IndexExpression', 'Subexpression', 'Pipe', 'Projection', 'ValueProjection'])
/** Functions whose result or running time can be far larger than their arguments. */
const AMPLIFYING = /^(?:pad_|trim|replace|join|to_string)/

/** A bound on the work of an expression, as a multiple of the document's size. It decides where the query runs. */
export function passesOf(root: Node): number {
  const nodes = descendants(root)
  return nodes.every(({ type }) => DIRECT.has(type)) ? 1 : nodes.length * growth(root)
}

function descendants(node: Node): Node[] {
  return [node, ...childrenOf(node).flatMap(descendants)]
}

/** How many times larger than its input a node's result, or anything on the way to it, can be. */
function growth(node: Node): number {
  if (node.type === 'Literal') return stringify(node.value).text.length
  // These bring the whole document back inside a loop.
  if (node.type === 'Root' || node.type === 'Variable') return Infinity
  if (node.type === 'Function' && AMPLIFYING.test(node.name)) return Infinity
  // On exact numbers, these take the square of the digits.
  if (node.type === 'Arithmetic' && node.operator !== 'Plus' && node.operator !== 'Minus') return Infinity
  if (node.type === 'FilterProjection') return growth(node.left) * Math.max(growth(node.condition), growth(node.right))
  const children = childrenOf(node)
  if (CHAINED.has(node.type) || children.some(({ type }) => type === 'ExpressionReference')) {
    return children.reduce((product, child) => product * growth(child), 1)
  }
  return Math.max(
    1,
    children.reduce((sum, child) => sum + growth(child), 0),
  )
}
