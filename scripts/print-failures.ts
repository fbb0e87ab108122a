// Runs inside the dsh of `try` and `dev`.
import { onFailure } from '../runtime/core/failures.ts'

export const FAILURE_PREFIX = 'dsh-kit-failure: '

/** Prints the stack of each failed call as one line, which the command outside reads. */
export function printFailures(): () => void {
  // A library's frames would otherwise crowd out the author's.
  Error.stackTraceLimit = 50
  return onFailure((stack) => void process.stderr.write(`${FAILURE_PREFIX}${JSON.stringify(stack)}\n`))
}
