import type { SandboxExecutionPolicy, SandboxMode } from '@deepseek-ai/dsh-sandbox'
import type {} from '@deepseek-ai/dsh-sandbox-policy'
import { ToolError } from '../core/errors.ts'
import { startableArgv } from '../core/program.ts'
import type { HostCall } from './call.ts'

export type PermissionMode = SandboxMode
export type Permission = SandboxExecutionPolicy

/**
 * The session's current access mode, or without a call the default one. A host with no policy service confines
 * nothing, its own bash included.
 */
export function permissionOf({ ctx, exec }: Pick<HostCall, 'ctx'> & Partial<HostCall>): Permission {
  const session = exec?.agent?.session
  return (
    ctx.get('sandboxPolicy')?.resolve({ session }) ?? {
      mode: 'danger-full-access',
      workspaceRoot: session?.header.cwd ?? process.cwd(),
    }
  )
}

/** Wraps a command in the sandbox that the host's bash runs in. Nothing confines a plugin's processes otherwise. */
export function confine(
  call: HostCall,
  argv: readonly string[],
  permission: Permission = permissionOf(call),
): string[] {
  const { mode } = permission
  if (mode === 'danger-full-access') return [...argv]
  const sandbox = call.ctx.get('sandbox')
  if (!sandbox) {
    throw new ToolError(
      'SANDBOX_UNAVAILABLE',
      `${argv[0]} was not run: the session is in ${mode} mode and dsh has no sandbox to enforce it.`,
      'Ask the user to enable the sandbox plugin or to change the access mode.',
    )
  }
  return sandbox.confine(startableArgv(argv), { ...permission, mode }).argv
}
