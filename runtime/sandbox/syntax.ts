import { Script } from 'node:vm'
import { BODY_FILE, bodySource, lineIn } from './source.ts'

export interface SyntaxProblem {
  readonly message: string
  readonly line: number
}

/** Parses a body and runs none of it. It needs no sandbox process. */
export function checkSyntax(code: string): SyntaxProblem | undefined {
  // A stray closing bracket can fit one wrapper, but not two that close differently.
  for (const source of [bodySource(code), `[async (args, env) => {\n${code}\n}]`]) {
    try {
      void new Script(source, { filename: BODY_FILE })
    } catch (error) {
      const { name, message, stack } = error as Error
      return { message: `${name}: ${message}`, line: lineIn(stack, code) ?? 1 }
    }
  }
  return undefined
}
