// Tells from how a query looks which language it is in.
import { isPointer } from './path/pointer.ts'

export const SYNTAXES = ['path', 'jmespath'] as const
export type Syntax = (typeof SYNTAXES)[number]

export interface Reading {
  readonly dialect: 'pointer' | 'path' | 'jmespath' | 'jq'
  readonly text: string
}

const STRING = /'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"/gs
const BRACKETED_KEY = new RegExp(`\\[(?:${STRING.source})\\]`, 'gs')

/** What no path holds outside its quoted keys. `x-y` and `a/b` are more likely keys than arithmetic. */
const JMESPATH_SIGNS = [
  /[|({`<>]|[=!]=|&&/, // A pipe, call, object, literal or comparison
  /\[\s*\?|\[\]|\[[-\d\s]*:|\[[^\]]*,/, // A filter, flattening, slice or list
  /(?:^|\.)\s*[*"]/, // All values, or a quoted key
  /^[!']|^@(?!\w)|^let\s/, // What only an expression starts with
  /\s(?:[-+*/%?]|\/\/)\s|[\w\]][*+]\w/, // Arithmetic, or a choice
]

/** Only jq has a dot with nothing before it, beyond the first of a path. */
const JQ_DOT = /(?:^|[|([{,:=<>])[\s-]*\./
const NEVER_IN_JQ = /[`&]|@(?!\w)|\[\s*[?*]|\.\*|\|\|/
const DOTTED_PATH = /^(?:\.[^\s.[\]|,?(){}"=<>+*]+|\[(?:-?\d+|"")\])+$/

/** JSONPath's way to ask for a key at any depth, with any path before it and any steps after it. */
const DEEP_KEY = /^(\$[\w.[\]]*?)?\.\.([\w$@\u0080-\uFFFF-]+)([.[].*)?$/s

export function readingOf(written: string, syntax: Syntax): Reading {
  if (isPointer(written)) return { dialect: 'pointer', text: written }
  const query = written.trim()
  const [, start, key, steps] = DEEP_KEY.exec(query) ?? []
  if (key) {
    const found = `find_key(${start ?? '@'}, '${key}')`
    // JSONPath gives one flat list.
    return { dialect: 'jmespath', text: steps ? `${found}[*].value${steps.replaceAll('[*]', '[]')}` : found }
  }
  if (syntax === 'jmespath' && query !== '') return { dialect: 'jmespath', text: query }

  const outsideStrings = query.replace(STRING, '""')
  const isJq = JQ_DOT.test(outsideStrings) && !NEVER_IN_JQ.test(outsideStrings) && !DOTTED_PATH.test(outsideStrings)
  if (isJq) return { dialect: 'jq', text: query }
  const outsideKeys = query.replace(BRACKETED_KEY, '[0]')
  if (!JMESPATH_SIGNS.some((sign) => sign.test(outsideKeys))) return { dialect: 'path', text: written }
  // It may start as a path does. In JMESPath, ['key'] there would be a list of one string.
  const expression = query.replace(/^\./, '')
  return { dialect: 'jmespath', text: expression.search(BRACKETED_KEY) === 0 ? `@${expression}` : expression }
}
