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
  /** Optional only when finishing or amending. */
  message?: string
  /** Commit only these tracked files, as they are on disk. */
  paths?: string[]
  /** Replace the last commit. Destructive, unless it only rewords an unpushed one. */
  amend?: boolean
  allowEmpty?: boolean
  /** Skip hooks. Only if the user asks. */
  noVerify?: boolean
}

export type Result = {
  /** The repository's root. Paths are relative to it. */
  repoDir: string
  /** Set if the call removed work. */
  undo?: string
  committed: boolean
  amend: boolean
  /** nothing-to-commit. */
  reason?: string
  hash?: string
  shortHash?: string
  subject?: string
  /** Absent when detached. */
  branch?: string
  filesChanged?: number
  insertions?: number
  deletions?: number
  /** Files of a merge commit that still hold conflict markers. */
  conflictMarkers?: string[]
  hookOutput?: string
  /** An operation that is not finished. */
  inProgress?: "merge" | "rebase" | "am" | "cherry-pick" | "revert" | "bisect"
}

export type State = undefined

export type Call = kit.ToolCall<PluginConfig, State>

export type Host = kit.Host

export type AgentHost = kit.AgentHost<PluginConfig, State>
