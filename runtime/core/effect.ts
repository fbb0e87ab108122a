import type { PermissionMode } from './permission.ts'

/** What a tool does to the world. */
export type Effect = 'read' | 'write' | 'destroy'

/** The mildest effect that the user is asked about in workspace-write mode. */
export type AskBefore = 'write' | 'destroy' | 'never'

const CHANGES = { write: 'This call changes data', destroy: 'This call deletes or overwrites data' }

/** The sentence that tells the user why a call needs their approval, or undefined if its effect needs none. */
export function effectQuestion(
  effect: Effect,
  mode: PermissionMode,
  askBefore: AskBefore = 'destroy',
): string | undefined {
  if (effect === 'read' || mode === 'danger-full-access') return undefined
  if (mode === 'read-only')
    return `${CHANGES[effect]}, and the session is read-only. It would be allowed to write, this once.`
  return askBefore === 'write' || askBefore === effect ? `${CHANGES[effect]}.` : undefined
}
