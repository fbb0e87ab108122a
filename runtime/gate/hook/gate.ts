import type { Gate, GatedCall, Objection } from '../../core/gate.ts'
import type { Guard } from '../guard.ts'
import { Checker, type Verdict } from './checker.ts'
import { type Stakes, approvalText, refusalText } from './refusal.ts'
import { type GateConfig, GateSettings } from './settings.ts'

/** A gate that checks every shell command against `guard`. */
export function shellGate(guard: Guard, config: GateConfig): Gate {
  const settings = new GateSettings(guard, config)
  const checker = new Checker(settings)
  return {
    inspects: (toolName) => settings.inspects(toolName),
    judge: (call) => ({ objection: objectionTo(call, checker.check(call, guard)) }),
  }
}

/** Makes a verdict final, so that the shell's state is remembered from it. */
export function objectionTo(call: GatedCall, verdict: Verdict, stakes?: Stakes): Objection | undefined {
  const { decision, breaches } = verdict
  verdict.remember()
  if (decision === 'allow') return undefined
  return {
    decision,
    question: () => approvalText(breaches, stakes),
    refusal: (cause) => refusalText(breaches, cause, call.hasTool),
  }
}
