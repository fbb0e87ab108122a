import type { Context } from '@deepseek-ai/cordis'
import type { Plugin } from '../harness/pipeline.ts'

/** Every method does nothing, and returns a function, as one that registers something would. */
const INERT_SERVICE = new Proxy(
  {},
  { get: (_target, key) => (typeof key === 'string' && key !== 'then' ? () => () => {} : undefined) },
)

/** What an emitted entry says that it needs. */
interface Needs {
  readonly services?: readonly string[]
  readonly members?: readonly Needs[]
}

/** The pipeline has few of dsh's services. This gives a plugin an inert stand-in for each other one that it injects. */
export function withStandIns(plugin: Plugin & Needs): Plugin {
  return {
    async apply(ctx: Context, config: object) {
      const missing = new Set(servicesOf(plugin).filter((name) => !ctx.get(name)))
      // A service counts only once the plugin that provides it has finished loading.
      await ctx.plugin({ apply: (own: Context) => missing.forEach((name) => own.provide(name, INERT_SERVICE)) })
      await ctx.plugin(plugin as { apply(ctx: Context, config: object): unknown }, config)
    },
  }
}

function servicesOf({ services = [], members = [] }: Needs): string[] {
  return [...services, ...members.flatMap(servicesOf)]
}
