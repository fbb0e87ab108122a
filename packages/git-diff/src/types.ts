// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import type * as kit from '@dsh-kit/runtime/host'
import type { Json } from '@dsh-kit/runtime/host'

export type { Json }

export type PluginConfig = {
  /** The default of contextLines. */
  diffContextLines: number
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
  /** Show staged changes. */
  cached?: boolean
  /** Compare with this commit, or give a range such as main...HEAD. */
  rev?: string
  /** Limit to a file, folder or glob. */
  path?: string
  /** Include the changed lines. */
  patch?: boolean
  contextLines?: number
  /** Patch lines to skip, to continue after a cut. */
  offset?: number
  /** Files to skip, for the next page. */
  skip?: number
}

export type Result = {
  /** The repository's root. Paths are relative to it. */
  repoDir: string
  /** Set if the call removed work. */
  undo?: string
  /** worktree, index or the revision. */
  base: string
  /** An operation that is not finished. */
  inProgress?: "merge" | "rebase" | "am" | "cherry-pick" | "revert" | "bisect"
  /** The first 1,000. */
  files: Array<{
    path: string
    status: "added" | "modified" | "deleted" | "renamed" | "copied" | "unmerged"
    insertions: number
    deletions: number
    oldPath?: string
    /** With newMode, when the mode or the type changed. */
    oldMode?: string
    newMode?: string
    binary?: boolean
    patch?: string
    /** The length of the whole patch. */
    patchLines?: number
    patchCut?: boolean
  }>
  totalFiles: number
  totalInsertions: number
  totalDeletions: number
  /** Something was cut. The totals are exact either way. */
  truncated: boolean
}

export type State = undefined

export type Call = kit.ToolCall<PluginConfig, State>

export type Host = kit.Host

export type AgentHost = kit.AgentHost<PluginConfig, State>
