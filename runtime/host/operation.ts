import type { Context } from '@deepseek-ai/cordis'
import type { ToolCallView, ToolResult, ToolResultView, ToolRunContext } from '@deepseek-ai/dsh-tools'
import { normalizeResult, renderValue } from '../core/result.ts'
import type { Json, PropertySpecs } from '../core/schema.ts'
import { requireApproval } from './approval.ts'
import { type ToolCall, workspaceOf } from './call.ts'
import { withDefaults } from './defaults.ts'

/** What a tool does. An author's handler module is one, and so is each tool in the runtime. */
export interface Operation<Args, Config, Result> {
  readonly run: (args: Args, call: ToolCall<Config>) => Result | Promise<Result>
  /** The only part of the result that the model sees. It gets a copy of the value and must be pure. */
  readonly render?: (result: Result, args: Args, config: Config) => string
  /** For a tool that is safe to overlap with some arguments only. It overrides the spec's `concurrencySafe`. */
  readonly isConcurrencySafe?: (args: Args) => boolean
  /** For a deadline that users can set. It overrides the spec's `timeoutMs`. */
  readonly deadlineMs?: (config: Config) => number
  /** Data for the web UI's card. It is stored with the session and comes back as `result.meta`. */
  readonly presentationMeta?: (result: Result, args: Args) => Json
  readonly presentCall?: (args: Args) => ToolCallView | undefined
  readonly presentResult?: (args: Args, result: ToolResult) => ToolResultView | undefined
}

interface Binding<Config> {
  readonly ctx: Context
  readonly config: Config
  readonly parameters: PropertySpecs
  readonly concurrencySafe?: boolean
  readonly needsApproval?: boolean
}

/** The functions that `defineTool` takes, split as it splits them. */
interface BoundOperation<Result> {
  readonly output: {
    render(args: object, value: unknown): { type: 'text'; text: string }[]
    presentationMeta?(args: object, value: unknown): Json
  }
  readonly behaviour: {
    readonly timeoutMs?: number
    execute(args: object, exec: ToolRunContext): Promise<Result>
    isConcurrencySafe(args: object): boolean
    presentCall(args: object): ToolCallView | undefined
    presentResult(args: object, result: ToolResult): ToolResultView | undefined
  }
}

export function bindOperation<Args, Config, Result>(
  operation: Operation<Args, Config, Result>,
  { ctx, config, parameters, concurrencySafe = false, needsApproval = false }: Binding<Config>,
): BoundOperation<Result> {
  // One object per call, so that an operation can key on it what `run` knows and `render` needs.
  const completed = new WeakMap<object, Args>()
  const complete = (args: object): Args => {
    if (!completed.has(args)) completed.set(args, withDefaults(parameters, args as Record<string, unknown>) as Args)
    return completed.get(args) as Args
  }
  const { render = renderValue, presentationMeta } = operation
  return {
    output: {
      render: (args, value) => [{ type: 'text', text: render(value as Result, complete(args), config) }],
      ...(presentationMeta && { presentationMeta: (args, value) => presentationMeta(value as Result, complete(args)) }),
    },
    behaviour: {
      ...(operation.deadlineMs && { timeoutMs: operation.deadlineMs(config) }),
      async execute(given, exec) {
        const args = complete(given)
        if (needsApproval) await requireApproval({ ctx, exec }, `Run ${exec.name} with ${JSON.stringify(args)}`)
        const workspace = (await workspaceOf({ ctx, exec })) ?? process.cwd()
        return normalizeResult(
          await operation.run(args, { ctx, exec, config, workspace, signal: exec.signal }),
        ) as Result
      },
      isConcurrencySafe: (args) => operation.isConcurrencySafe?.(complete(args)) ?? concurrencySafe,
      presentCall: (args) => operation.presentCall?.(complete(args)),
      presentResult: (args, result) => operation.presentResult?.(complete(args), result),
    },
  }
}
