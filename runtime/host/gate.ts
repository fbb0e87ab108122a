import type { Context } from '@deepseek-ai/cordis'
import type { PreToolDecision, ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Gate, Objection } from '../core/gate.ts'
import { isRemote, projectOf, workspaceOf } from './call.ts'
import { claim } from './claims.ts'
import { askApproval } from './permission.ts'

/** Puts a gate before every call while the plugin is loaded. Of the gates with one `name`, only one acts and asks. */
export function registerGate(ctx: Context, name: string, gate: Gate): void {
  const cleared = new WeakSet<ToolExecution>()

  function objectionTo(exec: ToolExecution, folder: string | undefined): Objection | undefined {
    const workspace = isRemote(ctx, folder) ? undefined : (folder ?? process.cwd())
    return gate.objectionTo({ toolName: exec.name, arguments: exec.arguments, agent: exec.agent, workspace })
  }

  async function beforeCall(exec: ToolExecution, next: () => Promise<PreToolDecision>): Promise<PreToolDecision> {
    if (!gate.inspects(exec.name)) return next()
    const objection = objectionTo(exec, await workspaceOf({ ctx, exec }).catch(() => projectOf(exec.agent)))
    if (objection?.decision === 'deny') return { kind: 'deny', reason: objection.refusal('denied') }
    const others = await next()
    if (objection && others.kind === 'deny') return others
    if (objection) {
      // Asked here, because the host drops the reason when its own request fails.
      const outcome = await askApproval({ ctx, exec }, objection.question).catch(() => 'unavailable' as const)
      if (outcome !== 'allowed-once') return { kind: 'deny', reason: objection.refusal(outcome) }
    }
    cleared.add(exec)
    return others
  }

  /** A listener ahead of ours can skip or overrule `beforeCall`. Nothing can cancel a guard. */
  function guard(exec: ToolExecution): string | undefined {
    if (!gate.inspects(exec.name) || cleared.has(exec)) return undefined
    const objection = objectionTo(exec, projectOf(exec.agent))
    return objection?.refusal(objection.decision === 'ask' ? 'unavailable' : 'denied')
  }

  claim(ctx, `gate:${name}`, () => {
    const removals = [ctx.on('tools/pre-execute', beforeCall, { prepend: true }), ctx.tools.guard(guard)]
    return () => removals.forEach((remove) => remove())
  })
}
