// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import type * as kit from '@dsh-kit/runtime/host'
import type { Json } from '@dsh-kit/runtime/host'

export type { Json }

export type PluginConfig = {
  /** How long one call may run, in milliseconds. */
  timeoutMs: number
  /** How much memory one call may use, in megabytes. */
  memoryLimitMb: number
  /** How many characters of a result the model sees. */
  maxResultChars: number
  /** The largest body that will run, in bytes. */
  maxCodeBytes: number
  /** Whether a body may use fetch. */
  allowNetwork: boolean
  /** Local or private hosts that fetch may reach, such as localhost:3000 or *.corp.example. */
  allowHosts: string[]
  /** The DSH home, which holds the tools and which fs never reaches. Empty means $DSH_HOME, then ~/.dsh. */
  dshHome: string
  /** How many tools one location may hold. */
  maxTools: number
  /** Global tools, each with name, description, parameters, code, and optionally scope and enabled. A stored tool of the same name overrides one. */
  tools: Json[]
}

export type State = undefined

export type Call = kit.ToolCall<PluginConfig, State>

export type Host = kit.Host

export type AgentHost = kit.AgentHost<PluginConfig, State>
