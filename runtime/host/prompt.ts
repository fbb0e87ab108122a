// A plugin's section of the system prompt.
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { messageOf } from '../core/errors.ts'
import { claim } from './claims.ts'
import { type AgentHost, pluginOf } from './loaded-plugin.ts'
import type { SetupModule } from './plugin.ts'
import { BRACES_VARIABLE, withBracesAsText } from './prompt-braces.ts'

/** dsh puts its own advice on tools between 100 and 199. */
const ORDER = 190
/** Every request of every agent waits for the prompt. */
const PATIENCE_MS = 5000

/** The spec's `prompt`, followed by whatever the `prompt` export of `src/setup.ts` gives before each request. */
export function addPrompt<Config, State>(
  ctx: Context,
  fixed: string,
  { prompt }: SetupModule<Config, State> = {},
): void {
  if (!fixed && !prompt) return
  const plugin = pluginOf(ctx)
  const name = `dsh-kit:${plugin.name}`
  let lastProblem: string | undefined

  async function changingPart(agent: Agent | undefined): Promise<string | undefined> {
    if (!prompt) return undefined
    const signal = AbortSignal.timeout(PATIENCE_MS)
    const tooLate = new Promise<never>((_resolve, reject) =>
      signal.addEventListener('abort', () => reject(signal.reason)),
    )
    try {
      const text = plugin.hostFor(agent, signal).then((host) => prompt(host as AgentHost<Config, State>))
      return plugin.secrets.mask((await Promise.race([plugin.using(text), tooLate])) ?? '')
    } catch (error) {
      if (messageOf(error) !== lastProblem) plugin.warn(`left its changing prompt out: ${messageOf(error)}`)
      lastProblem = messageOf(error)
      return undefined
    }
  }

  // A section's own text cannot wait for a promise, so it is filled in on the assembly's way out.
  const fill = (scope: Context): (() => unknown) =>
    scope.on('system-prompt/assemble', async (_assembly, { agent }, next) => {
      const assembly = await next()
      const text = withBracesAsText([fixed.trim(), await changingPart(agent)].filter(Boolean).join('\n\n'))
      return {
        ...assembly,
        sections: assembly.sections.map((section) => (section.name === name ? { ...section, text } : section)),
        variables: { ...assembly.variables, ...BRACES_VARIABLE },
      }
    })

  ctx.inject(['systemPrompt'], (scope) => {
    claim(scope, `prompt:${name}`, () => {
      const removals = [scope.systemPrompt.section({ name, order: ORDER, text: '' }), fill(scope)]
      return () => removals.forEach((remove) => remove())
    })
  })
}
