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
  /** The default of contextLines. */
  diffContextLines: number
  /** The default of maxCount. */
  logMaxCommits: number
  /** Case-insensitive regular expressions on the raw command. Their rule ids are extra-1, extra-2 and so on. */
  extraDestructivePatterns: string[]
  /** The names of more tools that run shell commands. */
  extraShellTools: string[]
  /** The names of the tools to register. Left out, all are. Members without tools, such as gates, stay on. */
  tools?: string[]
}

export type State = undefined

export type Call = kit.ToolCall<PluginConfig, State>

export type Host = kit.Host

export type AgentHost = kit.AgentHost<PluginConfig, State>
