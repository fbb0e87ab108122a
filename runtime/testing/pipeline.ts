import { Context } from '@deepseek-ai/cordis'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import * as timeoutPolicy from '@deepseek-ai/dsh-tool-call-timeout-policy'
import ToolRuntime, { type ToolExecutionInput } from '@deepseek-ai/dsh-tools'
import type { ApprovalOutcome, Json, PermissionMode } from '../host/index.ts'

export interface Plugin {
  readonly name?: string
  readonly inject?: readonly string[]
  apply(ctx: Context, config: never): unknown
}

export interface PipelineOptions {
  /** The calling agent's folder. Without one, calls come from no agent. */
  readonly workspace?: string
  /** Mounts the host's real sandbox in this mode. Without one, nothing is confined. */
  readonly mode?: PermissionMode
  /** Stands in for the user at the approval panel. Without it, there is nobody to ask. */
  readonly approve?: (reason: string) => ApprovalOutcome | Promise<ApprovalOutcome>
}

export interface CallOptions {
  readonly workspace?: string
  readonly signal?: AbortSignal
}

export interface Outcome {
  /** All that the model would see. */
  readonly text: string
  readonly value?: Json
  readonly meta?: Json
  /** The message, when the call failed. */
  readonly error?: string
  readonly code?: string
}

/** The host's real tool pipeline, in this process: validation, gates, deadline, rendering. */
export class Pipeline implements AsyncDisposable {
  readonly ctx: Context = new Context()
  readonly #workspace: string | undefined
  #calls = 0

  private constructor(workspace: string | undefined) {
    this.#workspace = workspace
  }

  static async start({ workspace, mode, approve }: PipelineOptions = {}): Promise<Pipeline> {
    const pipeline = new Pipeline(workspace)
    const { ctx } = pipeline
    await ctx.plugin(SystemPrompt)
    await ctx.plugin(ToolRuntime)
    await ctx.plugin(timeoutPolicy)
    if (mode) {
      await ctx.plugin((await import('@deepseek-ai/dsh-sandbox-policy')).default, { mode })
      await ctx.plugin((await import('@deepseek-ai/dsh-sandbox-local')).default)
    }
    if (approve) ctx.provide('approval', { request: async ({ reason = '' }) => approve(reason) })
    return pipeline
  }

  /** Loads a plugin as the host does, and returns a function that unloads it. */
  async load(plugin: Plugin, config: object = {}): Promise<() => Promise<void>> {
    const fiber = await this.ctx.plugin(plugin as { apply(ctx: Context, config: object): unknown }, config)
    return async () => fiber.dispose()
  }

  async call(name: string, args: unknown, options: CallOptions = {}): Promise<Outcome> {
    const { workspace: cwd = this.#workspace, signal = new AbortController().signal } = options
    const agent = cwd === undefined ? undefined : { session: { id: 'test', header: { cwd }, events: [] } }
    const input = { callId: `call-${++this.#calls}`, name, arguments: args, signal, agent }
    const result = await this.ctx.tools.execute(input as unknown as ToolExecutionInput)
    const text = result.content.map((block) => (block.type === 'text' ? block.text : '')).join('')
    if (result.isError) return { text, error: result.error.message, code: result.error.info?.code }
    return { text, value: result.value, meta: result.meta }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.ctx.fiber.dispose()
  }
}
