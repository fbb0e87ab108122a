import type { Context } from '@deepseek-ai/cordis'
import type {} from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import type {} from '@deepseek-ai/dsh-user-approval'
import type { ApprovalOutcome } from '../core/approval.ts'
import { ToolError } from '../core/errors.ts'
import type { Confine, Permission } from '../core/permission.ts'
import { startableArgv } from '../core/program.ts'
import { type HostCall, isRemote, projectOf } from './call.ts'

/**
 * The session's current access mode, or without a call the default one. A host with no policy service confines
 * nothing, its own bash included.
 */
export function sessionPermission({ ctx, exec }: Pick<HostCall, 'ctx'> & Partial<HostCall>): Permission {
  return (
    ctx.get('sandboxPolicy')?.resolve({ session: exec?.agent?.session }) ?? {
      mode: 'danger-full-access',
      workspaceRoot: projectOf(exec?.agent) ?? process.cwd(),
    }
  )
}

export function requireLocal(ctx: Context, folder: string | undefined): void {
  if (!isRemote(ctx, folder)) return
  throw new ToolError(
    'REMOTE_WORKSPACE',
    'Nothing was done: the workspace is on a remote machine, and this tool works only on the machine that runs dsh.',
    "Use dsh's own shell and file tools, which do reach the workspace.",
  )
}

/** dsh's sandbox, for a process that no call has asked for. */
export function confinerOf(ctx: Context): Confine {
  return (argv, permission) => inSandbox({ ctx }, argv, permission)
}

export async function inSandbox(
  { ctx, exec }: Pick<HostCall, 'ctx'> & Partial<HostCall>,
  argv: readonly string[],
  permission: Permission,
): Promise<string[]> {
  // A remote sandbox would give a command for the other machine, and full access would run this one here.
  requireLocal(ctx, projectOf(exec?.agent))
  const { mode } = permission
  if (mode === 'danger-full-access') return [...argv]
  const sandbox = ctx.get('sandbox')
  if (!sandbox) {
    throw new ToolError(
      'SANDBOX_UNAVAILABLE',
      `${argv[0]} was not run: the session is in ${mode} mode and dsh has no sandbox to enforce it.`,
      'Ask the user to enable the sandbox plugin or to change the access mode.',
    )
  }
  // It returns a promise from dsh 0.1.7.
  const confined = await sandbox.confine(startableArgv(argv), { ...permission, mode })
  return confined.argv
}

export async function askApproval({ ctx, exec }: HostCall, reason: string): Promise<ApprovalOutcome> {
  const approval = ctx.get('approval')
  if (!approval || !exec.agent) return 'unavailable'
  return approval.request({ agent: exec.agent, toolName: exec.name, callId: exec.callId, reason, signal: exec.signal })
}
