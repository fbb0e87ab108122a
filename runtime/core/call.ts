import { type ApprovalOutcome, requireAllowed } from './approval.ts'
import type { Attachment } from './attachment.ts'
import type { Deadline } from './deadline.ts'
import type { Permission } from './permission.ts'
import type { Secrets } from './secrets.ts'
import type { Store } from './store.ts'

/** All that a tool gets beside its arguments. An engine reaches the host through nothing else. */
export interface Call<Config = unknown, State = unknown> {
  readonly toolName: string
  readonly config: Config
  /** What the package's `setup` returned. */
  readonly state: State
  /** The plugin's own data. */
  readonly store: Store
  /** What is masked in the result. Add a secret that is made from another, and mask a text before cutting it. */
  readonly secrets: Secrets
  /** Fires when the user cancels or the deadline passes. dsh waits for the tool, so pass this on. */
  readonly signal: AbortSignal
  readonly deadline: Deadline
  /** The calling agent's folder, or the folder that dsh runs in when no agent made the call. */
  readonly workspace: string
  /** The folder that the agent's session belongs to. Unlike `workspace` it never moves, and it needs an agent. */
  readonly project: string | undefined
  /** Whether a program made the call, in Code Mode. It gets the value, and not the text. */
  readonly isFromCode: boolean
  /** What this call may change. */
  readonly permission: Permission
  /** Wraps a command in the sandbox that dsh's bash runs in. Nothing confines a plugin's processes otherwise. */
  confine(argv: readonly string[], permission?: Permission): Promise<string[]>
  /** Returns only if the user allows it. The panel shows little but `reason`, so put in it what they must judge. */
  approve(reason: string): Promise<void>
  /** A secret from dsh's credential store, else from the environment. It is masked in the result. */
  credential(name: string): Promise<string | undefined>
  /** Finds a file as dsh's `read` tool does. */
  file(path: string): Promise<ReadableFile>
  /** Throws if the workspace is on another machine. Call it before using `workspace` as a path of this one. */
  requireLocal(): void
}

/** A regular file that dsh's `read` tool could read. */
export interface ReadableFile {
  readonly size: number | undefined
  read(maxBytes: number): Promise<Uint8Array>
  /** The path for reading it directly, unless dsh's files are on another machine. */
  localPath(): Promise<string | undefined>
}

/** The host's side of one call, from which `invoke` makes the `Call`. */
export interface Caller {
  /** More members for the `Call`, which core knows nothing of. */
  readonly extras: object
  readonly signal: AbortSignal
  readonly project: string | undefined
  readonly isFromCode: boolean
  /** The arguments as the model wrote them, before they were parsed. Only a direct call has them. */
  writtenArguments(): string | undefined
  workspace(): Promise<string | undefined>
  permission(): Permission
  confine(argv: readonly string[], permission: Permission): Promise<string[]>
  ask(reason: string): Promise<ApprovalOutcome>
  credential(name: string): Promise<string | undefined>
  file(path: string, workspace: string, signal: AbortSignal): Promise<ReadableFile>
  requireLocal(): void
  /** Waits for the package's `setup`, and throws if that failed. */
  state(signal: AbortSignal): Promise<unknown>
  store(workspace: string): Store
  attach(name: string, bytes: Uint8Array): Promise<Attachment>
}

export function createCall<Config>(
  tool: { readonly name: string; readonly config: Config; readonly secrets: Secrets },
  state: unknown,
  caller: Caller,
  workspace: string,
  deadline: Deadline,
): Call<Config> {
  const { signal } = deadline
  // dsh may search the whole session for its mode, and most calls never ask.
  let knownPermission: Permission | undefined
  const permission = (): Permission => (knownPermission ??= caller.permission())
  return {
    toolName: tool.name,
    config: tool.config,
    state,
    get store() {
      return caller.store(workspace)
    },
    secrets: tool.secrets,
    signal,
    deadline,
    workspace,
    project: caller.project,
    isFromCode: caller.isFromCode,
    get permission() {
      return permission()
    },
    confine: (argv, under = permission()) => caller.confine(argv, under),
    async credential(name) {
      const secret = await caller.credential(name)
      tool.secrets.add(name, secret)
      return secret
    },
    file: (path) => caller.file(path, workspace, signal),
    requireLocal: () => caller.requireLocal(),
    async approve(reason) {
      deadline.stop()
      const outcome = await caller.ask(tool.secrets.mask(reason)).finally(() => deadline.restart())
      signal.throwIfAborted()
      requireAllowed(outcome, reason)
    },
    ...caller.extras,
  }
}
