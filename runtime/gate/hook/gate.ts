import type { Gate } from '../../core/gate.ts'
import type { Guard } from '../guard.ts'
import { Checker, type GateConfig } from './checker.ts'
import { approvalText, refusalText } from './refusal.ts'

/** A gate that checks every shell command against `guard`. */
export function shellGate(guard: Guard, config: GateConfig): Gate {
  const checker = new Checker(guard, config)
  return {
    inspects: (toolName) => checker.inspects(toolName),
    objectionTo(call) {
      const { decision, breaches } = checker.check(call)
      if (decision === 'allow') return undefined
      return { decision, question: approvalText(breaches), refusal: (cause) => refusalText(breaches, cause) }
    },
  }
}
