import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-session'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import { processWide } from '../core/process-wide.ts'
import { claim } from './claims.ts'

/** By session, the argument text of each call in its current step. */
const textsBySession = (): WeakMap<object, Map<string, string>> =>
  processWide('written-arguments@1', () => new WeakMap())

/** A tool gets only parsed arguments, and later hosts do not let it read the session. So one plugin listens for all. */
export function recordWrittenArguments(ctx: Context): void {
  const sessions = textsBySession()
  claim(ctx, 'listener:written-arguments', () =>
    ctx.on('session/event', (session, event) => {
      if (event.type === 'step/end') sessions.delete(session)
      if (event.type !== 'tool/call') return
      sessions.set(session, (sessions.get(session) ?? new Map()).set(event.data.callId, event.data.arguments))
    }),
  )
}

export function writtenArguments({ agent, callId }: ToolExecution): string | undefined {
  return agent && textsBySession().get(agent.session)?.get(callId)
}
