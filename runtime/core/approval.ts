import { ToolError } from './errors.ts'

export type ApprovalOutcome = 'allowed-once' | 'rejected' | 'unavailable' | 'cancelled'

/** Throws unless the user allowed it. */
export function requireAllowed(outcome: ApprovalOutcome, reason: string): void {
  if (outcome === 'allowed-once') return
  if (outcome === 'unavailable') {
    throw new ToolError(
      'APPROVAL_UNAVAILABLE',
      `This needs the user's approval, and there is nobody to ask: ${reason}`,
      '\nTell the user, who can approve it in dsh web.',
    )
  }
  throw new ToolError(
    'APPROVAL_REJECTED',
    `This was not approved: ${reason}`,
    '\nDo not work around it; ask the user. (dsh refuses without asking in a subagent and in full-access mode.)',
  )
}
