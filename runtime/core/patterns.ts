// A model may write a schema's `pattern`, and a careless one can backtrack for hours on dsh's only thread.
import { type Context, Script, createContext } from 'node:vm'
import { regExpOf } from './formats.ts'
import { shorten } from './text.ts'

const MAX_MATCHING_MS = 500
const MAX_PATTERNS_KEPT = 1000

const compiled = new Map<string, RegExp | undefined>()
const schemasWithPatterns = new WeakMap<object, boolean>()
let stopwatch: { readonly script: Script; readonly context: Context } | undefined
let latestPattern = ''

/** Call this only inside `withPatternTimeout`. */
export function matches(pattern: string, text: string): boolean {
  if (compiled.size > MAX_PATTERNS_KEPT) compiled.clear()
  if (!compiled.has(pattern)) compiled.set(pattern, regExpOf(pattern))
  latestPattern = pattern
  return compiled.get(pattern)?.test(text) ?? false
}

/** Runs a check against `schema`. Only `vm` can interrupt a regular expression, so one with patterns runs there. */
export function withPatternTimeout(schema: object, check: () => string[]): string[] {
  if (!hasPatterns(schema)) return check()
  stopwatch ??= { script: new Script('check()'), context: createContext() }
  const { script, context } = stopwatch
  context.check = check
  try {
    return script.runInContext(context, { timeout: MAX_MATCHING_MS }) as string[]
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    const pattern = shorten(latestPattern, 200)
    return [`the pattern ${pattern} takes too long on these arguments. Send less text, or simplify the pattern`]
  } finally {
    context.check = undefined
  }
}

function hasPatterns(schema: object): boolean {
  const known = schemasWithPatterns.get(schema)
  if (known !== undefined) return known
  // A Set also visits what is added on the way, and each part once, even where a schema holds itself.
  const parts = new Set<object>([schema])
  for (const part of parts) for (const item of Object.values(part)) if (Object(item) === item) parts.add(item as object)
  const found = [...parts].some((part) => 'pattern' in part || 'patternProperties' in part)
  schemasWithPatterns.set(schema, found)
  return found
}
