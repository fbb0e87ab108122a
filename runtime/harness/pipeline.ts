import { Context } from '@deepseek-ai/cordis'
import AgentRegistry, { type Agent } from '@deepseek-ai/dsh-agent'
import type { CallId } from '@deepseek-ai/dsh-llm'
import Sessions from '@deepseek-ai/dsh-session'
import SessionProjections from '@deepseek-ai/dsh-session-projection'
import SystemPrompt from '@deepseek-ai/dsh-system-prompt'
import * as timeoutPolicy from '@deepseek-ai/dsh-tool-call-timeout-policy'
import ToolRuntime from '@deepseek-ai/dsh-tools'
import Approval from '@deepseek-ai/dsh-user-approval'
import type { ApprovalOutcome, Json, PermissionMode } from '../host/index.ts'
import { startAgent } from './agent.ts'
import { execute, loadNativeRoot, resultText } from './execute.ts'
import { logFailures } from './failure-log.ts'
import { temporaryHome } from './temporary-home.ts'
import { recordCall } from './turn.ts'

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

logFailures()

/** The host's real tool pipeline, in this process: agents, sessions, validation, gates, approval and deadline. */
export class Pipeline implements AsyncDisposable {
  readonly ctx: Context = new Context()
  readonly #workspace: string | undefined
  readonly #agents = new Map<string, Promise<Agent>>()
  readonly #home = temporaryHome()
  #calls = 0

  private constructor(workspace: string | undefined) {
    this.#workspace = workspace
  }

  static async start({ workspace, mode, approve }: PipelineOptions = {}): Promise<Pipeline> {
    const pipeline = new Pipeline(workspace)
    const { ctx } = pipeline
    await ctx.plugin(Sessions)
    await ctx.plugin(SessionProjections)
    await ctx.plugin(SystemPrompt)
    await ctx.plugin(ToolRuntime)
    await loadNativeRoot(ctx)
    await ctx.plugin(timeoutPolicy)
    await ctx.plugin(AgentRegistry)
    if (mode) {
      await ctx.plugin((await import('@deepseek-ai/dsh-sandbox-policy')).default, { mode })
      await ctx.plugin((await import('@deepseek-ai/dsh-sandbox-local')).default)
    }
    if (approve) {
      // As in dsh's own profiles, full access refuses without asking.
      await ctx.plugin(Approval, { policy: mode === 'danger-full-access' ? 'never' : 'ask' })
      ctx.on('approval/request', async ({ reason = '' }) => approve(reason))
    }
    if (workspace !== undefined) await pipeline.agent(workspace)
    return pipeline
  }

  /** The one agent that works in this folder. It starts when it is first needed. */
  agent(workspace: string): Promise<Agent> {
    const agent = this.#agents.get(workspace) ?? startAgent(this.ctx, workspace)
    this.#agents.set(workspace, agent)
    return agent
  }

  /** Loads a plugin as the host does, and returns a function that unloads it. */
  async load(plugin: Plugin, config: object = {}): Promise<() => Promise<void>> {
    const fiber = await this.ctx.plugin(plugin as { apply(ctx: Context, config: object): unknown }, config)
    return async () => fiber.dispose()
  }

  /** A string for `args` is the JSON text that a model wrote. */
  async call(name: string, args: unknown, options: CallOptions = {}): Promise<Outcome> {
    const { workspace = this.#workspace, signal = new AbortController().signal } = options
    const agent = workspace === undefined ? undefined : await this.agent(workspace)
    const callId = `call-${++this.#calls}` as CallId
    const isText = typeof args === 'string'
    const argumentText = isText ? args : JSON.stringify(args ?? {})
    if (agent) recordCall(agent, callId, name, argumentText)
    const input = { callId, name, arguments: isText ? parseArguments(args) : args, signal, agent }
    const result = await execute(this.ctx, input, argumentText)
    const text = resultText(result)
    if (result.isError) return { text, error: result.error.message, code: result.error.info?.code }
    return { text, value: result.value, meta: result.meta }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.ctx.fiber.dispose()
    this.#home?.[Symbol.dispose]()
  }
}

/** As the host's loop does, this hands malformed JSON on as text, for the tool to refuse. */
function parseArguments(text: string): unknown {
  try {
    return JSON.parse(text || '{}')
  } catch {
    return text
  }
}
