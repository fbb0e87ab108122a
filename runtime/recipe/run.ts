import { ToolError } from '../core/errors.ts'
import { UnsafeValue } from './placeholders.ts'

/** Runs one call. It keeps its own deadline, because the host enforces one only where its timeout plugin is mounted. */
export async function runRecipe<Result>(
  what: string,
  timeoutMs: number,
  signal: AbortSignal,
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const deadline = AbortSignal.timeout(timeoutMs)
  try {
    return await work(AbortSignal.any([signal, deadline]))
  } catch (error) {
    if (error instanceof UnsafeValue) throw new ToolError('INVALID_ARGS', error.message)
    if (!deadline.aborted) throw error
    throw new ToolError(
      'TOOL_TIMEOUT',
      `${what} timed out after ${timeoutMs}ms.`,
      'Ask for less at once, or try again later.',
    )
  }
}
