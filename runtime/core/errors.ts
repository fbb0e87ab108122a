import { HarnessError } from '@deepseek-ai/dsh-llm'

/** A failure that the model can act on. The host keeps the code only on its own error class. */
export class ToolError extends HarnessError {
  constructor(code: string, problem: string, remedy?: string, options?: ErrorOptions) {
    super(remedy ? `${problem} ${remedy}` : problem, code, options)
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
