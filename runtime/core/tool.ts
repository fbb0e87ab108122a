import type { Call } from './call.ts'
import type { Effect } from './effect.ts'
import { type JsonSchema, closedSchema, jsonSchemaOf, objectSchemaOf } from './json-schema.ts'
import type { Confine } from './permission.ts'
import type { WithText } from './result.ts'
import type { Json, PropertySpecs, ValueSpec } from './schema.ts'
import type { Secrets } from './secrets.ts'
import { shownParameters } from './shown-schema.ts'
import type { TextLimit } from './text.ts'

/** What a tool does. An author's handler module is one, and so is each engine. */
export interface Operation<Args, Config, Result, Context = Call<Config>> {
  readonly run: (args: Args, call: Context) => Result | WithText<Result> | Promise<Result | WithText<Result>>
  /** The only part of the result that the model sees. It gets a copy of the value and must be pure. */
  readonly render?: (result: Result, args: Args, config: Config) => string
  /** What the user must approve before this call, in any mode. Throwing refuses the call without asking. */
  readonly approvalReason?: (args: Args, call: Context) => string | undefined
  /** For a tool whose effect depends on its arguments. It overrides the spec's `effect`. Throwing refuses the call. */
  readonly effectOf?: (args: Args, call: Context) => Effect
  /** For a tool that is safe to overlap with some arguments only. It overrides the spec's `concurrencySafe`. */
  readonly isConcurrencySafe?: (args: Args) => boolean
  /** For a deadline that users can set. It overrides the spec's `timeoutMs`. */
  readonly deadlineMs?: (config: Config) => number
  readonly textLimit?: (config: Config) => TextLimit
  /** Long numbers arrive as an `ExactNumber`. Without this, a call with a rounded integer is refused. */
  readonly takesExactNumbers?: boolean
  /** Runs when the plugin loads. What it returns runs when the plugin unloads. */
  readonly whileLoaded?: (config: Config, confine: Confine) => () => unknown
  /** Data for the web UI's card. It is stored with the session and comes back as `result.meta`. */
  readonly presentationMeta?: (result: Result, args: Args) => Json
  readonly presentCall?: (args: Args) => Card | undefined
  presentResult?(args: Args, result: ShownResult): Card | undefined
}

/** One of the cards that dsh's web UI can draw. */
export interface Card {
  readonly card: string
}

export interface ShownResult {
  readonly isError: boolean
  readonly meta?: unknown
}

/** A tool as tool.yml describes it, with what it does. */
export interface ToolSpec<Args, Config, Result, Context = Call<Config>> {
  readonly name: string
  readonly description: string
  readonly parameters?: PropertySpecs
  /** A JSON Schema, in place of `parameters`. */
  readonly inputSchema?: object
  readonly output?: ValueSpec
  readonly effect?: Effect
  readonly needsApproval?: boolean
  readonly concurrencySafe?: boolean
  readonly timeoutMs?: number
  /** Later hosts may hide the tool until some plugin activates it. */
  readonly deferLoading?: boolean
  /** Where two tools of a package need one setting with two defaults: the plugin's key, by the name that this tool reads. */
  readonly configKeys?: Readonly<Record<string, string>>
  /** The setting that says when to ask, if the author's own config has taken the name `askBefore`. */
  readonly askBeforeKey?: string
  readonly operation: Operation<Args, Config, Result, Context>
}

/** A tool with any arguments and result. Each was type-checked where it was written. */
// oxlint-disable-next-line typescript/no-explicit-any
export type AnyToolSpec<Config> = ToolSpec<any, Config, any, never>

/** The tools of one plugin, which share its config. */
export type Toolset<Config> = readonly AnyToolSpec<Config>[]

/** A tool of a loaded plugin, ready for `invoke`. */
export interface Tool extends ToolSpec<unknown, object, unknown> {
  readonly config: object
  readonly secrets: Secrets
  /** The parameters as the model sees them. */
  readonly shownSchema: JsonSchema
  /** The same, closed to unknown arguments. Showing that would only add bytes to every request. */
  readonly checkedSchema: JsonSchema
  readonly outputSchema: JsonSchema
}

export function prepareTool<Config extends object>(spec: AnyToolSpec<Config>, config: Config, secrets: Secrets): Tool {
  const schema = spec.inputSchema ?? objectSchemaOf(spec.parameters ?? {})
  let checkedSchema: JsonSchema | undefined
  return {
    ...(spec as unknown as ToolSpec<unknown, object, unknown>),
    config: spec.configKeys ? withKeys(config, spec.configKeys) : config,
    secrets,
    shownSchema: shownParameters(schema),
    // Most tools are never called, and this would be done for each of them while dsh boots.
    get checkedSchema() {
      return (checkedSchema ??= spec.inputSchema ? closedSchema(schema) : { ...schema, additionalProperties: false })
    },
    outputSchema: jsonSchemaOf(spec.output ?? {}),
  }
}

/** Copies the properties and not their values, because some hosts change a secret in place. */
function withKeys(config: object, keys: Readonly<Record<string, string>>): object {
  const renamed = Object.entries(keys).map(([name, key]) => [
    name,
    { value: Reflect.get(config, key), enumerable: true },
  ])
  return Object.defineProperties({}, { ...Object.getOwnPropertyDescriptors(config), ...Object.fromEntries(renamed) })
}
