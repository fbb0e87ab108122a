import type { Done } from '../src/protocol.ts'
import { cell } from './cell.ts'
import { Refusal, ask } from './host.ts'
import { refreshListing } from './listing.ts'
import { type TextKey, failureText } from './text/index.ts'

export interface Notice {
  readonly text: TextKey
  readonly subject?: string
  readonly isError?: boolean
  /** Takes the action back, or throws and changes nothing. */
  readonly undo?: () => unknown
}

/** An action that takes longer than this says that it is under way. */
const QUICK_MS = 400

export const notice = cell<Notice | undefined>(undefined)

const underWay = new Set<string>()

/** Every action ends in a notice: what was done and how to undo it, or why it failed. One on `target` runs at a time. */
export async function act(target: string, work: () => Promise<Notice>): Promise<void> {
  if (underWay.has(target)) return
  underWay.add(target)
  const slow = setTimeout(() => notice.set({ text: 'working' }), QUICK_MS)
  try {
    const outcome = await work()
    await refreshListing()
    notice.set(outcome)
  } catch (error) {
    const text = error instanceof Refusal ? 'failed' : 'actionUnanswered'
    notice.set({ text, subject: failureText(error), isError: true })
  } finally {
    clearTimeout(slow)
    underWay.delete(target)
  }
}

export function undoOf({ undo: ticket }: Done): (() => Promise<Done>) | undefined {
  return ticket === undefined ? undefined : () => ask('undo', { ticket })
}
