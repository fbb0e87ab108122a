import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CallId } from '@deepseek-ai/dsh-llm'
import { createScope } from '@deepseek-ai/dsh-scope'

/** The agent stays in its first step, because the host asks for approval only inside an open turn. */
const FIRST_STEP = { turn: 1, step: 1 }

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
  session.append('turn/start', { turn: FIRST_STEP.turn })
  session.append('step/start', FIRST_STEP)
  return agent
}

/** The session keeps the arguments as the model wrote them. */
export function recordCall(agent: Agent, callId: CallId, name: string, argumentText: string): void {
  agent.session.append('tool/call', { ...FIRST_STEP, callId, name, arguments: argumentText })
}
