// Commands that the user types, such as /notes. Their answer goes to the user, and not to the model.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { messageOf } from '../core/errors.ts'
import { claimName } from './claims.ts'
import { type AgentHost, pluginOf } from './loaded-plugin.ts'

export interface SlashCommand<Config, State> {
  readonly name: string
  readonly description: string
  /** What to type after the name. Without it, dsh offers no input. */
  readonly hint?: string
  run(this: void, input: string, host: AgentHost<Config, State>): string | void | Promise<string | void>
}

interface Invocation {
  readonly agent: Agent
  readonly rawInput: string
  readonly signal: AbortSignal
}

interface CommandService {
  register(definition: object): () => void
}

/** A profile with no commands, as headless may be, gets none. */
export function addCommands<Config, State>(ctx: Context, commands: readonly SlashCommand<Config, State>[]): void {
  const plugin = pluginOf(ctx)
  ctx.inject(['commands'], (scope) => {
    const service = Reflect.get(scope, 'commands') as CommandService
    for (const { name, description, hint, run } of commands) {
      const handler = async ({ agent, rawInput, signal }: Invocation): Promise<object> => {
        try {
          const host = (await plugin.hostFor(agent, signal)) as AgentHost<Config, State>
          const text = await plugin.using(Promise.resolve(run(rawInput.trim(), host)))
          return { kind: 'success', ...(text && { text: plugin.secrets.mask(text) }) }
        } catch (error) {
          return { kind: 'error', text: plugin.secrets.mask(messageOf(error)) || `/${name} failed.` }
        }
      }
      claimName(scope, 'command', name, () =>
        service.register({ name, description, handler, ...(hint && { input: { hint } }) }),
      )
    }
  })
}
