import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { createScope } from '@deepseek-ai/dsh-scope'
import { openTurn } from './turn.ts'

/** Starts an agent as the host's loop does, with a session and a scope of its own, but with no model behind it. */
export async function startAgent(ctx: Context, cwd: string): Promise<Agent> {
  const loop = await ctx.inject(['agents', 'sessions', 'tools', 'systemPrompt'], () => {})
  const session = loop.ctx.sessions.create(undefined, { meta: { cwd } })
  const identity = { id: session.id, session }
  const agent = Object.assign(identity, {
    ctx: createScope(loop.ctx, identity).ctx.extend({ agent: identity }),
  }) as Agent
  // From 0.2.0 this can be awaited, and waits for the listeners of `agent/created`.
  await loop.ctx.agents.register(agent)
  openTurn(agent)
  return agent
}
