// The library's parser is handed a respelt query. That corrects its precedence, and lets through what people write.
import { type JsonQueryError, invalidQuery } from '../errors.ts'

const QUOTED = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`(?:\\.|[^`\\])*`/.source
const NAME = /\$?[\p{L}_][\p{L}\p{M}\p{N}_]*/u.source
const NUMBER = /\d+(?:\.\d+)?(?:[eE][-+]?\d+)?/.source
const TOKEN = new RegExp(`${QUOTED}|${NAME}|${NUMBER}|\\[[?\\]]|[=!]==?|[<>]=|&&|\\|\\||//|[^ \\t\\r\\n]`, 'gsu')

const COMPARATOR = /^(?:[=!]=|[<>]=?)$/
const ARITHMETIC = /^(?:[-+−×÷%]|\/\/?)$/
const OPENER = /^(?:[[({]|\[\?)$/
const CLOSER = /^[\])}]$/
const SEPARATOR = /^(?:[,:?=|]|\|\||&&)$/
const OPERAND_END = /^(?:[\p{L}\d_"'`@$*\])}]|\[\])/u
const KEY = /^[\p{L}_"]/u

/** Stands for the `*` of `a.*`, and is no name that a query can hold. */
export const ALL_VALUES = '\0*'

const SPELLING =
  'In JMESPath, numbers go in backticks, strings in single quotes and odd keys in double quotes: ' +
  'items[?price > `10` && kind == \'book\']."first-name"'

/** Better advice than `SPELLING`, for what other languages write. */
const ADVICE: readonly (readonly [habit: RegExp, advice: string])[] = [
  [/[{,]\s*\w+\s*\}|\{\s*\w+\s*,/, 'Each key of an object needs its value: {id: id, name: name}'],
  [/\sin\s*[[(]/, "To test for one of several values, write [?contains(['a', 'b'], kind)]"],
  [/=~/, 'For a regular expression, write jq: .items[] | select(.name | test("^a"))'],
]

export function syntaxError(cause: string, query: string = ''): JsonQueryError {
  const advice = ADVICE.find(([habit]) => habit.test(query))?.[1] ?? SPELLING
  return invalidQuery(`cannot read the query: ${cause}. ${advice}`)
}

export function isKey(token: string): boolean {
  return KEY.test(token)
}

export function tokensOf(query: string): string[] {
  if (query.startsWith('.')) throw syntaxError('it starts with a dot, as in jq, but this is JMESPath')
  const written = [...query.matchAll(TOKEN)].map(({ 0: token, index }) => {
    if (/^["'`]$/.test(token)) throw syntaxError(`the ${token} at position ${index} is never closed`)
    return token
  })
  return withPrefixesGrouped(withBareNumbers(withOperators(withHabitsRespelt(written))))
}

const HABITS = new Map(Object.entries({ and: '&&', or: '||', '===': '==', '!==': '!=' }))

/** What other languages write, where JMESPath has no meaning for it: `a or b`, `===` and `a.length()`. */
function withHabitsRespelt(written: string[]): string[] {
  const tokens: string[] = []
  for (const [at, token] of written.entries()) {
    const isOperator = HABITS.has(token) && endsOperand(tokens, tokens.length - 1)
    const isMethod = token === '(' && written[at + 1] === ')' && written[at - 2] === '.'
    tokens.push(isOperator ? HABITS.get(token)! : token)
    if (isMethod) tokens.push('@')
  }
  return tokens
}

function endsOperand(tokens: string[], at: number): boolean {
  return OPERAND_END.test(tokens[at] ?? '') && !isKeywordIn(tokens, at)
}

function isKeywordIn(tokens: string[], at: number): boolean {
  return tokens[at] === 'in' && endsOperand(tokens, at - 1)
}

/** The library binds `*` as a wildcard, tighter than `/`, and `×` rightly. `a['k']` is a key, as in a path. */
function withOperators(written: string[]): string[] {
  const tokens: string[] = []
  for (let at = 0; at < written.length; at++) {
    const [token = '', next = '', afterNext] = written.slice(at, at + 3)
    const followsOperand = endsOperand(tokens, tokens.length - 1)
    if (followsOperand && token === '[' && /^['"]/.test(next) && afterNext === ']') {
      tokens.push('.', JSON.stringify(next.slice(1, -1).replace(/\\(['"\\])/g, '$1')))
      at += 2
    } else tokens.push(followsOperand && token === '*' ? '×' : token)
  }
  return tokens
}

/** A number outside an index needs no backticks. Inside one, its sign becomes a part of it again. */
function withBareNumbers(tokens: string[]): string[] {
  const result: string[] = []
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!
    const inside = token === '[' ? tokens.slice(at + 1, tokens.indexOf(']', at)).join(' ') : ''
    if (/^(?:(?:- )?\d+)?(?: ?: ?(?:(?:- )?\d+)?)*$/.test(inside) && inside !== '') {
      result.push('[', inside.replaceAll(' ', ''))
      at += inside.split(' ').length
    } else result.push(/^\d/.test(token) && standsForValue(tokens, at) ? `\`${token}\`` : token)
  }
  return result
}

/** Whether a number is an operand or an argument. `[0-5]` and `[0, 1]` are mistaken indices, and stay errors. */
function standsForValue(tokens: string[], at: number): boolean {
  let depth = 0
  const opener = tokens.slice(0, at).findLastIndex((token) => (depth += nesting(token)) > 0)
  const startsAsIndex = tokens[opener] === '[' && /^-?\d/.test(tokens.slice(opener + 1, opener + 3).join(''))
  if (startsAsIndex)
    throw syntaxError('brackets hold one index, as in [0], or a slice, as in [0:5]. For several, write [a[0], a[5]]')
  const isOperator = (token = ''): boolean => COMPARATOR.test(token) || ARITHMETIC.test(token)
  // Read as a sum, `> 2024-10-10` would compare with 2004.
  const isInDate = tokens[at + 1] === '-' && tokens[at + 3] === '-' && /^\d{4}$/.test(tokens[at]!)
  if (isInDate) throw syntaxError("a date is a string, as in '2024-01-31'")
  const [before, after] = [tokens[at - 1], tokens[at + 1]]
  if (before === ',') return tokens[opener] !== '['
  return before !== '.' && (isOperator(before) || isOperator(after) || /^(?:[?:=]|\|\|)$/.test(before ?? ''))
}

function nesting(token: string): number {
  return OPENER.test(token) ? 1 : CLOSER.test(token) ? -1 : 0
}

/** The library reads `!a.b` as `(!a).b`, and `a / -b * c` as `a / -(b * c)`. Parentheses leave it no choice. */
function withPrefixesGrouped(written: string[]): string[] {
  const tokens = [...written]
  for (let at = tokens.length - 1; at >= 0; at--) {
    const isPrefix = /^[-+−!]$/.test(tokens[at]!) && !endsOperand(tokens, at - 1)
    if (!isPrefix || tokens[at - 1] === '.') continue
    tokens.splice(operandEnd(tokens, at + 1), 0, ')', ')')
    tokens.splice(at, 1, '(', tokens[at]!, '(')
  }
  return tokens
}

function operandEnd(tokens: string[], start: number): number {
  let depth = 0
  for (let at = start; at < tokens.length; at++) {
    const token = tokens[at]!
    const isBinary = COMPARATOR.test(token) || ARITHMETIC.test(token) || SEPARATOR.test(token)
    if (depth === 0 && (isBinary || CLOSER.test(token) || isKeywordIn(tokens, at))) return at
    depth += nesting(token)
  }
  return tokens.length
}
