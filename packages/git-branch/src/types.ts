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
  /** Include remote branches. */
  all?: boolean
  /** Only names that match this glob. */
  pattern?: string
  /** Only those merged into HEAD, or into this branch. */
  merged?: boolean | string
  /** A local branch to delete. Destructive if only it holds some commit. */
  delete?: string
}

export type Result = {
  /** The repository's root. Paths are relative to it. */
  repoDir: string
  /** Set if the call removed work. */
  undo?: string
  /** The first 1,000. */
  branches: Array<{
    name: string
    current: boolean
    remote?: boolean
    upstream?: string
    upstreamGone?: boolean
    ahead?: number
    behind?: number
  }>
  detached: boolean
  total: number
  truncated: boolean
  deleted?: {
    name: string
    hash: string
  }
}

export type State = undefined

export type Call = kit.ToolCall<PluginConfig, State>

export type Host = kit.Host

export type AgentHost = kit.AgentHost<PluginConfig, State>
