// Starts a generated plugin. Every emitted entry's `apply` is one call of this.
import type { Context } from '@deepseek-ai/cordis'
import type { PropertySpecs } from '../core/schema.ts'
import type { PluginData } from '../core/store.ts'
import { serviceOf } from './call.ts'
import { isInBundle, whenRowsLoaded } from './claims.ts'
import { currentConfig, unknownSettings } from './config.ts'
import { type AgentHost, type Host, LoadedPlugin } from './loaded-plugin.ts'

/** The exports of a package's `src/setup.ts`. */
export interface SetupModule<Config, State> {
  setup?(config: Config, host: Host): State | Promise<State>
  prompt?(host: AgentHost<Config, State>): string | undefined | Promise<string | undefined>
}

export type StateOf<Module> = Module extends { setup(...args: never[]): infer State } ? Awaited<State> : undefined

/** Lets code name the services that its spec injects. One whose types the author has not imported is untyped. */
export interface WithServices<Name extends string> {
  // oxlint-disable-next-line typescript/no-explicit-any
  readonly ctx: { readonly [Service in Exclude<Name, keyof Context>]: any }
}

export interface PluginDefinition<Config> {
  /** Its row id. */
  readonly name: string
  readonly settings: PropertySpecs
  readonly openData: (name: string) => PluginData
  /** The services that it needs beside `tools`. */
  readonly services?: readonly string[]
  readonly setup?: Pick<SetupModule<Config, unknown>, 'setup' | 'prompt'>
  /** Registers what it offers. */
  readonly load: (ctx: Context, config: Config) => unknown
}

export function startPlugin<Config extends object>(
  ctx: Context,
  given: Config,
  plugin: PluginDefinition<Config>,
): unknown {
  warnOfUnknownSettings(ctx, given, plugin)
  return loadPlugin(ctx, currentConfig(given), plugin)
}

/** A bundle hands all of its config to each member, and checks it itself. */
export function warnOfUnknownSettings(
  ctx: Context,
  config: object,
  { name, settings }: Pick<PluginDefinition<never>, 'name' | 'settings'>,
): void {
  if (isInBundle(ctx)) return
  for (const problem of unknownSettings(settings, config)) console.warn(`dsh-kit: in the config of ${name}, ${problem}`)
}

export function loadPlugin<Config extends object>(
  ctx: Context,
  config: Config,
  plugin: PluginDefinition<Config>,
): unknown {
  const { name, settings, services = [], setup: { setup } = {} } = plugin
  function load(scope: Context): unknown {
    const loaded = new LoadedPlugin(scope, config, { name, settings, data: plugin.openData(name) })
    if (setup) loaded.runSetup((host) => setup(config, host))
    scope.effect(() => () => loaded.unload())
    return plugin.load(loaded.ctx, config)
  }
  if (services.length === 0) return load(ctx)

  // A row that injects a missing service stops the boot. A part of a row only waits.
  const missing = (): string[] => services.filter((service) => serviceOf(ctx, service) === undefined)
  const part = ctx.inject([...services], load as (scope: Context) => void)
  whenRowsLoaded(ctx, () => {
    if (missing().length === 0) return
    console.warn(
      `dsh-kit: ${name} is off, because this profile lacks the service ${missing().join(', ')}. Install it in a profile that has that.`,
    )
  })
  return missing().length === 0 ? part.then(() => {}) : undefined
}

/** The spec's services, and those in the `inject` export of an author's entry: a list, or a mapping as cordis takes it. */
export function servicesOf(listed: readonly string[], entry: object): string[] {
  const { inject = [] } = entry as { inject?: readonly string[] | { required?: readonly string[]; optional?: unknown } }
  const isSplit = 'required' in inject || 'optional' in inject
  const own = Array.isArray(inject) ? inject : isSplit ? (inject.required ?? []) : Object.keys(inject)
  return [...new Set([...listed, ...own])].filter((service) => service !== 'tools')
}
