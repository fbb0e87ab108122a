// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import type * as kit from '@dsh-kit/runtime/host'
import type { Json } from '@dsh-kit/runtime/host'

export type { Json }

export type PluginConfig = {
  /** The default of maxCount. */
  logMaxCommits: number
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
  /** At most 100. */
  maxCount?: number
  /** A branch, commit or range such as main..HEAD. */
  rev?: string
  /** Only commits that touch this file (across renames), folder or glob. */
  path?: string
  /** Include all branches. */
  all?: boolean
  skip?: number
  /** Text in the name or email. */
  author?: string
  /** Plain text in the message. */
  grep?: string
  /** Only commits that add or remove this text. */
  search?: string
  /** Such as 2025-03-31 or "2 weeks ago". */
  since?: string
  until?: string
  /** List where HEAD or rev has been, lost commits too. */
  reflog?: boolean
}

export type Result = {
  /** The repository's root. Paths are relative to it. */
  repoDir: string
  /** Set if the call removed work. */
  undo?: string
  /** More commits follow. */
  truncated: boolean
  /** A shallow clone's history stops here. */
  shallow?: boolean
  commits: Array<{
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
    /** With reflog: the entry, such as HEAD@{1}, and what was done. */
    reflog?: string
    /** The file's name in this commit, if it had another. */
    path?: string
    /** The name that this commit renamed or copied it from. */
    oldPath?: string
  }>
}

export type State = undefined

export type Call = kit.ToolCall<PluginConfig, State>

export type Host = kit.Host

export type AgentHost = kit.AgentHost<PluginConfig, State>
