import type { Context } from '@deepseek-ai/cordis'
import type { ToolExecution } from '@deepseek-ai/dsh-tools'

/** The host's own objects for one call. */
export interface HostCall {
  readonly ctx: Context
  readonly exec: ToolExecution
}

/** What a handler gets beside its arguments. */
export interface ToolCall<Config = unknown> extends HostCall {
  readonly config: Config
  /** Fires when the user cancels or `timeoutMs` passes. The host waits for the handler, so pass this on. */
  readonly signal: AbortSignal
  /** The calling agent's folder, or the folder that dsh runs in when no agent made the call. */
  readonly workspace: string
}

interface WorkingDirectoryService {
  ensure(agent: unknown, signal: AbortSignal): Promise<string>
}

/** The calling agent's folder. From dsh 0.2.1 it can move, and the session header keeps only the first one. */
export async function workspaceOf({ ctx, exec }: HostCall): Promise<string | undefined> {
  if (!exec.agent) return undefined
  // Every shell command comes through here, and `ctx.get` captures a stack trace on its way to this same method.
  const service = ctx.reflect.get('workingDirectory') as WorkingDirectoryService | undefined
  return service ? service.ensure(exec.agent, exec.signal) : firstWorkspaceOf(exec)
}

/** The folder in which the calling agent started, for code that cannot wait for `workspaceOf`. */
export function firstWorkspaceOf(exec: ToolExecution): string | undefined {
  return exec.agent?.session.header.cwd
}
