// What dsh's loop writes into an agent's session around a call.
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { CallId } from '@deepseek-ai/dsh-llm'

const FIRST_STEP = { turn: 1, step: 1 }

/** The agent stays in its first step, because the host asks for approval only inside an open turn. */
export function openTurn({ session }: Agent): void {
  session.append('turn/start', { turn: FIRST_STEP.turn })
  session.append('step/start', FIRST_STEP)
}

/** The session keeps the arguments as the model wrote them. */
export function recordCall(agent: Agent, callId: CallId, name: string, argumentText: string): void {
  agent.session.append('tool/call', { ...FIRST_STEP, callId, name, arguments: argumentText })
}
