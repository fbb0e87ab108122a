import type { Context } from '@deepseek-ai/cordis'
import type { Plugin } from '../harness/pipeline.ts'

/** Every method does nothing, and returns a function, as one that registers something would. */
const INERT_SERVICE = new Proxy(
  {},
  { get: (_target, key) => (typeof key === 'string' && key !== 'then' ? () => () => {} : undefined) },
)

/** The pipeline has few of dsh's services. This gives a plugin an inert stand-in for each other one that it injects. */
export function withStandIns(plugin: Plugin & { readonly services: readonly string[] }): Plugin {
  return {
    async apply(ctx: Context, config: object) {
      for (const name of plugin.services) if (!ctx.get(name)) ctx.provide(name, INERT_SERVICE)
      await ctx.plugin(plugin as { apply(ctx: Context, config: object): unknown }, config)
    },
  }
}
