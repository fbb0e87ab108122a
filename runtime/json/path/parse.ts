import type { Address } from '../document/locate.ts'
import { type JsonQueryError, invalidQuery } from '../errors.ts'

export const WILDCARD: unique symbol = Symbol('[*]')
/** A key, an index or `[*]`. */
export type Step = string | number | typeof WILDCARD

export interface Path {
  readonly steps: readonly Step[]
  /** Whether the first step is a bare `$`, which means the root unless the root has that key. */
  readonly startsAtDollar: boolean
}

const FIRST_NAME = /[A-Za-z_$\u0080-\uFFFF][\w$\u0080-\uFFFF]*/y
const STEP = /\.([\w$\u0080-\uFFFF]+)|\[(?:(\*)|(-?\d+)|('(?:[^'\\]|\\['"\\])*'|"(?:[^"\\]|\\['"\\])*"))\]/y
const PLAIN_NAME = /^[A-Za-z_$\u0080-\uFFFF][\w$\u0080-\uFFFF]*$/

export function parsePath(text: string): Path {
  // Not `trim`: the spaces beyond ASCII are letters of a name.
  const query = text.replace(/^[ \t\r\n]+|[ \t\r\n]+$/g, '')
  FIRST_NAME.lastIndex = 0
  const firstName = FIRST_NAME.exec(query)?.[0]
  const steps: Step[] = firstName ? [firstName] : []
  let lastStart = 0
  let at = firstName?.length ?? 0
  while (at < query.length) {
    STEP.lastIndex = at
    const match = STEP.exec(query)
    if (!match) throw syntaxError(query, at, lastStart)
    steps.push(stepOf(match))
    lastStart = at
    at = STEP.lastIndex
  }
  return { steps, startsAtDollar: firstName === '$' }
}

function stepOf([, name, star, index, quoted]: RegExpExecArray): Step {
  if (name) return name
  if (star) return WILDCARD
  if (quoted) return quoted.slice(1, -1).replace(/\\(.)/g, '$1')
  if (!Number.isSafeInteger(Number(index))) throw invalidQuery(`the index ${index} is too large.`)
  return Number(index)
}

/** The one place that a path names, if that can be told without the document. */
export function addressOf({ steps, startsAtDollar }: Path): Address | undefined {
  const isFixed = (step: Step): step is string | number =>
    typeof step === 'number' ? step >= 0 : step !== WILDCARD && step !== 'length'
  return steps.length > 0 && !startsAtDollar && steps.every(isFixed) ? steps : undefined
}

/** Steps as a query would spell them. */
export function pathText(steps: readonly Step[]): string {
  return steps.map((step, index) => stepText(step, index === 0)).join('')
}

function stepText(step: Step, isFirst: boolean): string {
  if (typeof step !== 'string') return `[${step === WILDCARD ? '*' : step}]`
  if (PLAIN_NAME.test(step)) return isFirst ? step : `.${step}`
  return `['${step.replace(/['\\]/g, '\\$&')}']`
}

function syntaxError(query: string, at: number, lastStart: number): JsonQueryError {
  return invalidQuery(
    `cannot read the query at position ${at}, ${JSON.stringify(query.slice(at, at + 20))}. ${remedy(query, at, lastStart)}`,
  )
}

function remedy(query: string, at: number, lastStart: number): string {
  const rest = query.slice(at)
  if (/^\[['"]/.test(rest)) {
    return `A quoted key ends with its quote and "]", and its only escapes are \\\\, \\' and \\".`
  }
  if (rest.startsWith('['))
    return `Brackets hold an index, * or a quoted key: [0], [-1], [*], ['key']. A filter is [?id == 'a'].`
  if (/^\.(?:[.[]|$)/.test(rest)) {
    return 'A name must follow each ".". An empty query gives the whole document, and ..name finds a key at any depth.'
  }
  if (/^\.-\d+(?:[.[]|$)/.test(rest)) return 'An index from the end goes in brackets: [-1].'
  // The key began with the step before, unless that one was closed by a bracket or this one has its own dot.
  const start = rest.startsWith('.') || query[at - 1] === ']' ? at : lastStart
  const [whole, key] = /^\.?([^.[]*)/.exec(query.slice(start))!
  const fixed = query.slice(0, start) + stepText(key!, start === 0) + query.slice(start + whole.length)
  return `${PLAIN_NAME.test(key!) ? 'A name needs a dot before it' : 'Such a key goes in brackets and quotes'}: ${fixed}`
}
