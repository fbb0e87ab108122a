import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { Plugin } from '../harness/pipeline.ts'
import { projectOf } from '../host/call.ts'

type Loadable = { apply(ctx: Context, config: object): unknown }

/** Every method does nothing, and returns a function, as one that registers something would. */
const INERT_SERVICE = new Proxy(
  {},
  { get: (_target, key) => (typeof key === 'string' && key !== 'then' ? () => () => {} : undefined) },
)

/** Examples really read files and start programs, and `call` itself uses most of these. So they have to work. */
const WORKING_SERVICES: Readonly<Record<string, (ctx: Context) => Promise<unknown>>> = {
  fs: async (ctx) => await ctx.plugin((await import('@deepseek-ai/dsh-fs-local')).default, {}),
  subprocess: async (ctx) => await ctx.plugin((await import('@deepseek-ai/dsh-subprocess-local')).default),
  sandbox: async (ctx) => await ctx.plugin((await import('@deepseek-ai/dsh-sandbox-local')).default),
  sandboxPolicy: async (ctx) =>
    await ctx.plugin((await import('@deepseek-ai/dsh-sandbox-policy')).default, { mode: 'workspace-write' }),
  workingDirectory: (ctx) => provide(ctx, 'workingDirectory', { ensure: async (agent: Agent) => projectOf(agent) }),
}

/** What an emitted entry says that it needs. */
interface Needs {
  readonly services?: readonly string[]
  readonly members?: readonly Needs[]
}

/** The pipeline has few of dsh's services. This gives a plugin each other one that it injects, or an inert stand-in. */
export function withStandIns(plugin: Plugin & Needs): Plugin {
  return {
    async apply(ctx: Context, config: object) {
      const needed = servicesOf(plugin)
      // As in dsh, a policy comes with the sandbox that enforces it.
      if (needed.includes('sandboxPolicy')) needed.push('sandbox')
      for (const name of needed) {
        if (!ctx.get(name)) await (WORKING_SERVICES[name]?.(ctx) ?? provide(ctx, name, INERT_SERVICE))
      }
      await ctx.plugin(plugin as Loadable, config)
    },
  }
}

/** A service counts only once the plugin that provides it has finished loading. */
export async function provide(ctx: Context, name: string, service: object): Promise<void> {
  await ctx.plugin({ apply: (own: Context) => void own.provide(name, service) })
}

function servicesOf({ services = [], members = [] }: Needs): string[] {
  return [...services, ...members.flatMap(servicesOf)]
}
