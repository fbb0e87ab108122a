import type { ApprovalOutcome } from '@deepseek-ai/dsh-user-approval'
import { ToolError } from '../core/errors.ts'
import type { HostCall } from './call.ts'

export type { ApprovalOutcome }

/** Asks the user once. The panel shows little but `reason`, on one line, so put in it what they must judge. */
export async function askApproval({ ctx, exec }: HostCall, reason: string): Promise<ApprovalOutcome> {
  const approval = ctx.get('approval')
  if (!approval || !exec.agent) return 'unavailable'
  return approval.request({ agent: exec.agent, toolName: exec.name, callId: exec.callId, reason, signal: exec.signal })
}

/** Returns only when the user allowed it. */
export async function requireApproval(call: HostCall, reason: string): Promise<void> {
  const outcome = await askApproval(call, reason)
  if (outcome === 'allowed-once') return
  call.exec.signal.throwIfAborted()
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
