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
  /** Also list ignored files. */
  includeIgnored?: boolean
  /** Limit to a file, folder or glob. */
  path?: string
}

export type Result = {
  /** The repository's root. Paths are relative to it. */
  repoDir: string
  /** Set if the call removed work. */
  undo?: string
  /** Null when detached. */
  branch: string | null
  detached: boolean
  /** The hash of HEAD. Absent before the first commit. */
  head?: string
  upstream?: string
  upstreamGone?: boolean
  ahead: number
  behind: number
  /** An operation that is not finished. */
  inProgress?: "merge" | "rebase" | "am" | "cherry-pick" | "revert" | "bisect"
  /** False while a merge or rebase is open. */
  isClean: boolean
  staged: Array<{
    path: string
    status: "added" | "modified" | "deleted" | "renamed" | "copied" | "typechanged" | "unmerged"
    oldPath?: string
    /** Such as both modified. */
    conflict?: string
    submodule?: boolean
  }>
  /** Conflicts come first. */
  unstaged: Array<{
    path: string
    status: "added" | "modified" | "deleted" | "renamed" | "copied" | "typechanged" | "unmerged"
    oldPath?: string
    /** Such as both modified. */
    conflict?: string
    submodule?: boolean
  }>
  /** A wholly untracked folder is one entry, unless path is given. */
  untracked: string[]
  ignored?: string[]
  totals: {
    staged: number
    unstaged: number
    unmerged: number
    untracked: number
    ignored?: number
  }
  /** A list was cut at 1,000 entries. */
  truncated: boolean
}

export type State = undefined

export type Call = kit.ToolCall<PluginConfig, State>

export type Host = kit.Host

export type AgentHost = kit.AgentHost<PluginConfig, State>
