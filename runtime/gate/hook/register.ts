import type { ToolExecution } from '@deepseek-ai/dsh-tools'
import {
  type Context,
  askApproval,
  firstWorkspaceOf,
  isBundleMember,
  processWide,
  workspaceOf,
} from '../../host/index.ts'
import type { Guard } from '../guard.ts'
import { Checker, type GateConfig } from './checker.ts'
import { approvalText, refusalText } from './refusal.ts'

/** Checks every shell command against `guard` for as long as the plugin is loaded. `name` identifies the gate. */
export function registerGate(ctx: Context, name: string, guard: Guard, config: GateConfig): void {
  const checker = new Checker(guard, config)
  const isInCharge = claim(ctx, name)
  const applies = (exec: ToolExecution): boolean => checker.inspects(exec.name) && isInCharge()
  const cleared = new WeakSet<ToolExecution>()

  ctx.on(
    'tools/pre-execute',
    async (exec, next) => {
      if (!applies(exec)) return next()
      const workspace = await workspaceOf({ ctx, exec }).catch(() => firstWorkspaceOf(exec))
      const { decision, breaches } = checker.check(exec, workspace)
      if (decision === 'deny') return { kind: 'deny', reason: refusalText(breaches, 'denied') }
      const others = await next()
      if (decision === 'ask' && others.kind !== 'deny') {
        // Asked here, because the host drops the reason when its own request fails.
        const outcome = await askApproval({ ctx, exec }, approvalText(breaches)).catch(() => 'unavailable' as const)
        if (outcome !== 'allowed-once') return { kind: 'deny', reason: refusalText(breaches, outcome) }
      }
      if (decision === 'allow' || others.kind !== 'deny') cleared.add(exec)
      return others
    },
    { prepend: true },
  )

  // A listener ahead of ours can skip or overrule it. Nothing can cancel a guard.
  ctx.tools.guard((exec) => {
    if (!applies(exec) || cleared.has(exec)) return undefined
    const { decision, breaches } = checker.check(exec, firstWorkspaceOf(exec))
    return decision === 'allow' ? undefined : refusalText(breaches, decision === 'ask' ? 'unavailable' : 'denied')
  })
}

/** Of several copies of one gate only one acts, so the user is asked once. One installed by itself beats a bundle's. */
function claim(ctx: Context, name: string): () => boolean {
  const hosts = processWide('gate-claims@1', () => new WeakMap<Context, Set<{ name: string; inBundle: boolean }>>())
  const claims = hosts.get(ctx.root) ?? new Set()
  hosts.set(ctx.root, claims)
  const own = { name, inBundle: isBundleMember(ctx) }
  ctx.effect(() => {
    claims.add(own)
    return () => void claims.delete(own)
  })
  return () => {
    const rivals = [...claims].filter((other) => other.name === name)
    return (rivals.find(({ inBundle }) => !inBundle) ?? rivals[0]) === own
  }
}
