import { Script } from 'node:vm'
import { splitPrelude } from './prelude.ts'

/** The name that a body has in stack traces. */
export const BODY_FILE = 'tool.js'

const EXPORT = /^(?:export\s+default\b|module\.exports\s*=)/
const NAMED_EXPORT = /^export\s+(?=async\b|function\b|const\b)/
const NAMELESS_FUNCTION = /^(?:async\s+)?function\s*\(/
const ENTRY_FUNCTION = /^(?:(?:async\s+)?function\s+|const\s+)(run|main|handler|execute)\b/m

/** The script whose value is the body as a function. The body starts on its second line. */
export function bodySource(code: string): string {
  return `(async (args, env, require) => {\n${code}\n})`
}

/**
 * Code as a plain body, with each line where it was. Code that is one function, as in `async (args, env) => { … }`, is
 * called, and any other single expression is returned. So is a `run` or `main` that the code declares and never uses.
 */
export function asBody(code: string): string {
  const { prelude, rest: written } = splitPrelude(code)
  const rest = written.replace(NAMED_EXPORT, '')
  const expression = withoutLastSemicolon(rest.replace(EXPORT, ''))
  if (EXPORT.test(rest) || NAMELESS_FUNCTION.test(rest) || isExpression(expression)) {
    return `${prelude}return ((tool) => (typeof tool === 'function' ? tool(args, env) : tool))(${expression}\n)`
  }
  const entry = ENTRY_FUNCTION.exec(rest)?.[1]
  const isUnused = entry && code.split(new RegExp(`\\b${entry}\\b`)).length === 2
  const call = isUnused ? `\nif (typeof ${entry} === 'function') return ${entry}(args, env)` : ''
  return prelude + rest + call
}

function withoutLastSemicolon(code: string): string {
  return code.trimEnd().replace(/;$|(?<=\});\s*\/\/.*$/, '')
}

function isExpression(code: string): boolean {
  // A stray closing bracket can fit one wrapper, but not two that close differently.
  return [`async () => (${code}\n)`, `async () => [${code}\n]`].every((source) => !syntaxErrorIn(source))
}

/** Parses a script and runs none of it. */
export function syntaxErrorIn(source: string): Error | undefined {
  try {
    return void new Script(source, { filename: BODY_FILE })
  } catch (error) {
    return error as Error
  }
}

export function lineCount(code: string): number {
  return code.split(/\r\n|[\n\r]/).length
}

/** The innermost line of the body that a stack trace names. */
export function lineIn(stack: string | undefined, code: string): number | undefined {
  const line = /\btool\.js:(\d+)/.exec(stack ?? '')?.[1]
  return line ? Math.max(1, Math.min(Number(line) - 1, lineCount(code))) : undefined
}

/** A package's script as a body. */
export function codeOfFile(script: string): string {
  return `${script}\nreturn run(args, env)`
}
