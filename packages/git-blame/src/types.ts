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
  path: string
  /** Default: the working tree. */
  rev?: string
  startLine?: number
  endLine?: number
}

export type Result = {
  /** The repository's root. Paths are relative to it. */
  repoDir: string
  /** Set if the call removed work. */
  undo?: string
  path: string
  binary?: boolean
  /** The first 1,000. */
  lines: Array<{
    line: number
    /** All zeros for a line that is not committed. */
    hash: string
    text: string
  }>
  commits: Array<{
    hash: string
    authorName: string
    authorEmail: string
    date: string
    subject: string
    /** A shallow clone's history stops here, so its lines may be older. */
    shallow?: boolean
  }>
  /** The number of lines in the range. */
  totalLines: number
  truncated: boolean
}

export type State = undefined

export type Call = kit.ToolCall<PluginConfig, State>

export type Host = kit.Host

export type AgentHost = kit.AgentHost<PluginConfig, State>
