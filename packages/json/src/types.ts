// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import type * as kit from '@dsh-kit/runtime/host'
import type { Json } from '@dsh-kit/runtime/host'

export type { Json }

export type PluginConfig = {
  /** The longest query, in characters. */
  maxQueryLength: number
  /** The most steps in a path, or levels in an expression. */
  maxPathDepth: number
  /** The largest `input`, in UTF-8 bytes. */
  maxInputBytes: number
  /** The most levels of arrays and objects in a document. */
  maxNesting: number
  /** The most elements in one projection. */
  maxProjectionItems: number
  /** The most values that the aliases of a YAML file stand for. */
  maxAliasItems: number
  /** The largest `file`, in bytes. */
  maxFileBytes: number
  /** The largest YAML `file`. Parsing takes 30 times its size in memory. */
  maxYamlBytes: number
  /** The text for the model is cut after this many characters. */
  maxTextLength: number
  /** The most values in a match that a file hands to Code Mode. */
  maxValueItems: number
  /** The total size of the files that are kept parsed. */
  maxCacheBytes: number
  /** The deadline of one call. */
  timeoutMs: number
}

export type Args = {
  /** A JSON value or JSON text. Give this or file. */
  input?: Json
  /** The path of a JSON, JSON Lines, YAML or TOML file. Several values make an array. */
  file?: string
  /** A path (items[0].name, items[*].id, ['odd-key']), a JSON Pointer (/items/0), basic jq or JMESPath (items[?price > `10` && kind == 'book'].name | sort(@)[:5]). Added functions: unique(list), from_json(text), find_key(@, 'id') for each {path, value} of a key at any depth. Empty for the whole document. */
  query?: string
  /** Rarely needed: a query that is plainly JMESPath is read as that. */
  syntax: "path" | "jmespath"
  /** Return the shape of the match (keys, types, lengths) and not its content. Start here on a large document. */
  outline: boolean
}

export type Result = Json

export type State = undefined

export type Call = kit.ToolCall<PluginConfig, State>

export type Host = kit.Host

export type AgentHost = kit.AgentHost<PluginConfig, State>
