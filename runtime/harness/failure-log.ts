// An outcome has only the message, as for the model, so the test's output gets the line that threw.
import { onFailure } from '../core/failures.ts'
import { authorsStack } from './stack.ts'

const expected: string[] = []

export function logFailures(): void {
  onFailure((stack) => {
    if (expected.some((message) => stack.includes(message))) return
    const shown = authorsStack(stack)
    if (shown) console.error(shown)
  })
}

/** During the work, a failure with this in its message is not logged. */
export function expectingFailure<Result>(message: string, work: () => Promise<Result>): Promise<Result> {
  expected.push(message)
  return work().finally(() => expected.splice(expected.indexOf(message), 1))
}
