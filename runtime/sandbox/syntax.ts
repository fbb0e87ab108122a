import { asBody, bodySource, lineCount, lineIn, syntaxErrorIn } from './source.ts'

export interface SyntaxProblem {
  readonly message: string
  readonly line: number
}

const UNCLOSED =
  'SyntaxError: Unexpected end of the code. Its last statement is unfinished, or a {, (, [ or ` is not closed'
const UNOPENED = "SyntaxError: Unexpected token '}'. The code closes more braces than it opens"

/** Parses a body and runs none of it. It needs no sandbox process. */
export function checkSyntax(code: string): SyntaxProblem | undefined {
  const body = asBody(code)
  // A stray closing bracket can fit one wrapper, but not two that close differently.
  const error = syntaxErrorIn(bodySource(body)) ?? syntaxErrorIn(`[async (args, env) => {\n${body}\n}]`)
  if (!error) return undefined
  const line = lineIn(error.stack, code) ?? 1
  const isInWrapper = (lineIn(error.stack, bodySource(body)) ?? 1) > lineCount(code.trimEnd())
  if (!isInWrapper) return { message: `${error.name}: ${error.message}`, line }
  // V8 would name the wrapper's own brackets, which the author cannot see.
  return { message: syntaxErrorIn(`async (args, env) => {\n${body}`) ? UNCLOSED : UNOPENED, line }
}
