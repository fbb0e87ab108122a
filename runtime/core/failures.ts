// Tells an author's tools where a call failed. The model gets only the message, and dsh drops the stack.
import { channel } from 'node:diagnostics_channel'
import type { Secrets } from './secrets.ts'

const FAILURES = channel('dsh-kit:failure')
const MAX_CAUSES = 5

export function reportFailure(error: unknown, secrets: Secrets): void {
  if (!FAILURES.hasSubscribers) return
  const stacks: string[] = []
  for (let link = error; link instanceof Error && stacks.length <= MAX_CAUSES; link = link.cause)
    stacks.push(link.stack ?? link.message)
  FAILURES.publish(secrets.mask(stacks.join('\nCaused by: ')))
}

/** Hears every plugin in this process, until the returned function is called. */
export function onFailure(listener: (stack: string) => void): () => void {
  const hear = (stack: unknown): void => listener(String(stack))
  FAILURES.subscribe(hear)
  return () => FAILURES.unsubscribe(hear)
}
