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
  /** Default: HEAD. */
  rev?: string
  /** Include the changed lines. */
  patch?: boolean
  contextLines?: number
  /** Get this file's content at rev; with patch, only its changes. */
  path?: string
  /** Lines to skip, to continue after a cut. */
  offset?: number
  /** Files to skip, for the next page. */
  skip?: number
}

export type Result = {
  /** The repository's root. Paths are relative to it. */
  repoDir: string
  /** Set if the call removed work. */
  undo?: string
  hash: string
  shortHash: string
  authorName: string
  authorEmail: string
  /** The author date, in ISO 8601. */
  date: string
  subject: string
  body: string
  /** The subject or body was over 16 KiB. */
  messageCut?: boolean
  parents?: string[]
  /** It is a stash. Its untracked files are among the files. */
  stash?: boolean
  /** A shallow clone lacks its parents, so every file shows as added. */
  shallow?: boolean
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
  /** The file at the revision. files is then empty. */
  file?: {
    path: string
    bytes: number
    totalLines?: number
    binary?: boolean
    content?: string
  }
}

export type State = undefined

export type Call = kit.ToolCall<PluginConfig, State>

export type Host = kit.Host

export type AgentHost = kit.AgentHost<PluginConfig, State>
