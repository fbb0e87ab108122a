import type { Context } from '@deepseek-ai/cordis'
import type { PreToolDecision, ToolExecution } from '@deepseek-ai/dsh-tools'
import type { Gate, Ruling } from '../core/gate.ts'
import { isRemote, projectOf, workspaceOf } from './call.ts'
import { claim } from './claims.ts'
import { Watches, refusalAfterAsking } from './gate-watches.ts'
import { inSandbox, sessionPermission } from './permission.ts'
import { packageProvides } from './registration.ts'
import { rethrowWithUpgradeRemedy } from './upgrade.ts'

/** Puts a gate before every call while the plugin is loaded. Of the gates with one `name`, only one acts and asks. */
export function registerGate(ctx: Context, name: string, gate: Gate): void {
  const cleared = new WeakSet<ToolExecution>()
  const watches = new Watches(ctx)
  const hasTool = (tool: string): boolean => packageProvides(ctx, tool)

  function judge(exec: ToolExecution, folder: string | undefined): Ruling | Promise<Ruling> {
    const ruling = gate.judge({
      toolName: exec.name,
      arguments: exec.arguments,
      agent: exec.agent,
      workspace: isRemote(ctx, folder) ? undefined : (folder ?? process.cwd()),
      signal: exec.signal,
      confine: (argv) => inSandbox({ ctx, exec }, argv, sessionPermission({ ctx, exec })),
      hasTool,
    })
    return ruling instanceof Promise ? ruling.catch(rethrowWithUpgradeRemedy) : ruling
  }

  async function beforeCall(exec: ToolExecution, next: () => Promise<PreToolDecision>): Promise<PreToolDecision> {
    if (!gate.inspects(exec.name)) return next()
    const ruling = judge(exec, await workspaceOf({ ctx, exec }).catch(() => projectOf(exec.agent)))
    const { objection, watch } = ruling instanceof Promise ? await ruling : ruling
    if (objection?.decision === 'deny') return { kind: 'deny', reason: objection.refusal('denied') }
    const others = await next()
    if (objection && others.kind === 'deny') return others
    const reason = objection && (await refusalAfterAsking({ ctx, exec }, objection))
    if (reason !== undefined) return { kind: 'deny', reason }
    cleared.add(exec)
    if (watch) watches.expect(exec, { watch })
    return others
  }

  /** A listener ahead of ours can skip or overrule `beforeCall`. Nothing can cancel a guard. */
  function guard(exec: ToolExecution): string | undefined {
    if (!gate.inspects(exec.name) || cleared.has(exec)) return undefined
    const ruling = judge(exec, projectOf(exec.agent))
    // A guard cannot wait, so such a ruling is enforced just before the tool starts.
    if (ruling instanceof Promise || (ruling.watch && !ruling.objection)) return void watches.expect(exec, ruling)
    return ruling.objection?.refusal(ruling.objection.decision === 'ask' ? 'unavailable' : 'denied')
  }

  claim(ctx, `gate:${name}`, () => {
    const removals = [ctx.on('tools/pre-execute', beforeCall, { prepend: true }), ctx.tools.guard(guard)]
    return () => removals.forEach((remove) => remove())
  })
}
