// By the specification, `true` in `ok == true` and `"a"` in `s != "a"` are keys. They nearly always miss and give null,
// and the answer is wrong with no sign of it. So such a name is a key only if one of the objects that it meets has it.
import { invalidQuery } from '../errors.ts'
import { type Value, isObject } from '../value.ts'
import { type Field, type Node, childrenOf } from './syntax.ts'

/** What a name that is no key means instead. Where that cannot be told, there is only advice. */
type Otherwise = { readonly value: Value; readonly isUnsure?: true } | { readonly advice: string }

export interface DoubtfulName {
  readonly type: 'DoubtfulName'
  readonly name: string
  readonly isQuoted: boolean
  readonly otherwise: Otherwise
}

const KEYWORDS = new Map<string, Value>([
  ['true', true],
  ['false', false],
  ['null', null],
  ['none', null],
])
/** The functions that take a string as an option, and not as their subject. All but `join` take it after the first. */
const TAKES_TEXT = /^(?:contains|(?:starts|ends)_with|split|replace|find_\w+|trim\w*|pad_\w+)$/

/** Functions that jq calls with no parentheses. */
const FUNCTION_LIKE = /^(?:length|keys|values|sort|unique|reverse|min|max|sum)$/

const PLAIN_NAME = /^[A-Za-z_]\w*$/

/** Turns the doubtful keys of a tree into `DoubtfulName` nodes. */
export function markDoubtfulNames(node: Node, isInFilter: boolean = false): void {
  for (const child of childrenOf(node)) {
    const field = child as Field
    const otherwise = child.type === 'Field' ? meaningOf(field, node, isInFilter) : undefined
    if (otherwise) Object.assign(child, { type: 'DoubtfulName', otherwise })
    else if (child.type === 'MultiSelectList' && isListOfTexts(child, node)) {
      for (const item of child.children as Field[]) {
        Object.assign(item, { type: 'DoubtfulName', otherwise: { value: item.name } })
      }
    } else markDoubtfulNames(child, isInFilter || (node.type === 'FilterProjection' && node.condition === child))
  }
}

function meaningOf(field: Field, parent: Node, isInFilter: boolean): Otherwise | undefined {
  const { name, isQuoted, followsDot } = field
  const followsPipe = parent.type === 'Pipe' && parent.right === field
  if (!isQuoted && (followsPipe ? FUNCTION_LIKE.test(name) : followsDot && name === 'length')) {
    return { advice: `To call the function, write | ${name}(@). For a key that may be missing, write "${name}".` }
  }
  if (followsDot) return undefined
  if (isKeyword(field)) return startsPath(field, parent) ? undefined : { value: KEYWORDS.get(name.toLowerCase())! }
  const advice = `To compare with a string, write it in single quotes: ${rawString(name)}.`
  if (parent.type === 'Function' && takesText(parent, field)) {
    if (isQuoted) return { value: name }
    return isInFilter ? { advice } : undefined
  }
  if (isQuoted && isFallback(field, parent)) {
    // Quotes that a key would need are no sign of a string.
    return PLAIN_NAME.test(name) ? { value: name } : { value: null, isUnsure: true }
  }
  if (parent.type !== 'Comparator') return undefined

  const isRight = parent.right === field
  const other = isRight ? parent.left : parent.right
  // Beside a constant it can only be a key, which may well be missing.
  if (isConstant(other) || (!isRight && (!isQuoted || (other as Field).isQuoted))) return undefined
  const isEquality = parent.name === 'EQ' || parent.name === 'NE'
  if (isQuoted && ((isRight && isEquality) || /^\d/.test(name))) return { value: name }
  if (!isQuoted && !isInFilter) return undefined
  return { advice }
}

function isKeyword({ name, isQuoted }: Field): boolean {
  return !isQuoted && KEYWORDS.has(name.toLowerCase()) && name !== 'none'
}

function isConstant(node: Node): boolean {
  if (node.type === 'Unary') return isConstant(node.operand)
  const isName = node.type === 'Field' || (node.type as string) === 'DoubtfulName'
  return node.type === 'Literal' || (isName && isKeyword(node as Field))
}

function startsPath(field: Field, parent: Node): boolean {
  return (
    /^(?:Subexpression|IndexExpression|Flatten|\w*Projection)$/.test(parent.type) && childrenOf(parent)[0] === field
  )
}

/** As in `name || "unknown"`. */
function isFallback(field: Field, parent: Node): boolean {
  if (parent.type === 'Ternary') return parent.condition !== field
  if (parent.type === 'OrExpression') return parent.right === field && !(parent.left as Field).isQuoted
  return parent.type === 'Function' && parent.name === 'not_null' && parent.children[0] !== field
}

function takesText({ name, children }: Node & { type: 'Function' }, argument: Node): boolean {
  const isFirst = children[0] === argument
  return name === 'join' ? isFirst : !isFirst && TAKES_TEXT.test(name)
}

/** As in `contains(["a", "b"], s)`. */
function isListOfTexts(list: Node & { type: 'MultiSelectList' }, parent: Node): boolean {
  const isCompared = parent.type === 'Comparator' || (parent.type === 'Function' && parent.name === 'contains')
  return isCompared && list.children.every((item) => item.type === 'Field' && (item as Field).isQuoted)
}

function rawString(text: string): string {
  return `'${text.replaceAll("'", "\\'")}'`
}

/** What one run of a query learns of its doubtful names. */
export class Readings {
  readonly #keys = new Set<DoubtfulName>()
  readonly #missed = new Set<DoubtfulName>()
  /** Set when a name that was already read as a value turns out to be a key. The query must then start again. */
  isStale = false

  read(node: DoubtfulName, current: Value): Value {
    if (isObject(current) && Object.hasOwn(current, node.name)) {
      this.#keys.add(node)
      if (this.#missed.delete(node) && 'value' in node.otherwise) this.isStale = true
      return current[node.name]!
    }
    if (this.#keys.has(node)) return null
    this.#missed.add(node)
    return 'value' in node.otherwise ? node.otherwise.value : null
  }

  /** Throws for a name that was no key and has no other sure meaning. */
  refuseUnknown(): void {
    for (const { name, otherwise } of this.#missed) {
      if ('value' in otherwise) continue
      const problem = `${JSON.stringify(name)} is read as a key, and nothing there has that key.`
      throw invalidQuery(`${problem} ${otherwise.advice}`)
    }
  }

  /** Names the quoted names that were read as keys, but may have been meant as strings. */
  notes(): string[] {
    const found = [...this.#keys].filter(({ name, isQuoted }) => isQuoted && PLAIN_NAME.test(name))
    const missed = [...this.#missed].filter(({ otherwise }) => 'isUnsure' in otherwise)
    return [...found, ...missed].map(
      ({ name }) => `[${JSON.stringify(name)} was read as a key. For the string, write ${rawString(name)}.]`,
    )
  }
}
