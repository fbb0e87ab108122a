// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import type * as kit from '@dsh-kit/runtime/host'
import type { Json } from '@dsh-kit/runtime/host'

export type { Json }

export type PluginConfig = {
  /** Where to look for the repository, in place of the agent's workspace. */
  workDir: string
  /** The git program. */
  gitPath: string
  /** The most space that the snapshots for git_undo take in the DSH home, in megabytes. */
  snapshotMaxMb: number
  /** How long git_undo can undo a call. */
  snapshotMaxDays: number
  /** What happens to a destructive action. With nobody to ask, ask denies. */
  destructivePolicy: "deny" | "ask" | "allow"
  /** Overrides of destructivePolicy, by rule id: deny, ask or allow. */
  rules: Record<string, "deny" | "ask" | "allow">
  /** How long git and its hooks may run in one call. */
  timeoutMs: number
  /** The most text that the model gets from one call. */
  maxOutputBytes: number
}

export type Args = {
  /** Default: the workspace. */
  repoDir?: string
  remote?: string
  /** The remote's branch. Default: the upstream. */
  branch?: string
  /** Set false to allow a merge commit. */
  ffOnly: boolean
  /** Rebase instead. Destructive. */
  rebase?: boolean
}

export type Result = {
  /** The repository's root. Paths are relative to it. */
  repoDir: string
  /** Set if the call removed work. */
  undo?: string
  /** Also true when there was nothing new. */
  pulled: boolean
  /** Such as not-fast-forward, conflict, local-changes, no-upstream, missing-ref or auth. */
  reason?: string
  message: string
  upToDate?: boolean
  conflicts?: string[]
  totalConflicts?: number
  /** An operation that is not finished. */
  inProgress?: "merge" | "rebase" | "am" | "cherry-pick" | "revert" | "bisect"
}

export type State = undefined

export type Call = kit.ToolCall<PluginConfig, State>

export type Host = kit.Host

export type AgentHost = kit.AgentHost<PluginConfig, State>
