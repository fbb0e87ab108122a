/** A failure that the model can act on. */
export class ToolError extends Error {
  override readonly name: string = 'ToolError'
  readonly code: string

  constructor(code: string, problem: string, remedy?: string, options?: ErrorOptions) {
    super(remedy ? `${problem} ${remedy}` : problem, options)
    this.code = code
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
