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
  action: "list" | "push" | "pop" | "drop"
  /** For push. */
  message?: string
  /** For push: only these. */
  paths?: string[]
  /** For push. */
  includeUntracked?: boolean
  /** For pop and drop. Default: stash@{0}. */
  stash?: string
}

export type Result = {
  /** The repository's root. Paths are relative to it. */
  repoDir: string
  /** Set if the call removed work. */
  undo?: string
  action: "list" | "push" | "pop" | "drop"
  /** The first 1,000. */
  stashes?: Array<{
    id: string
    message: string
  }>
  total?: number
  pushed?: boolean
  /** When false, the stash is kept. */
  applied?: boolean
  /** Such as conflict or local-changes. */
  reason?: string
  conflicts?: string[]
  totalConflicts?: number
  message?: string
}

export type State = undefined

export type Call = kit.ToolCall<PluginConfig, State>

export type Host = kit.Host

export type AgentHost = kit.AgentHost<PluginConfig, State>
