// A plugin that is loaded again whenever its saved settings change.
import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '../../core/errors.ts'
import { Secrets } from '../../core/secrets.ts'
import { configurable } from '../config.ts'
import { type PluginDefinition, loadPlugin } from '../plugin.ts'
import type { Saved, SavedSettings } from './saved.ts'

export class RunningPlugin<Config extends object> {
  readonly #ctx: Context
  readonly #profileConfig: Config
  readonly #plugin: PluginDefinition<Config>
  readonly #settings: SavedSettings
  #part: { dispose(): unknown } | undefined
  #applied: Saved | undefined
  #failure: string | undefined
  #queue: Promise<unknown> = Promise.resolve()

  constructor(ctx: Context, profileConfig: Config, plugin: PluginDefinition<Config>, settings: SavedSettings) {
    this.#ctx = ctx
    this.#profileConfig = profileConfig
    this.#plugin = plugin
    this.#settings = settings
  }

  /** Brings the plugin in step with what is saved, and returns that. */
  refresh(): Promise<Saved> {
    const next = this.#queue.then(() => this.#refresh())
    this.#queue = next.catch(() => {})
    return next
  }

  async #refresh(): Promise<Saved> {
    const saved = await this.#settings.read()
    if (!isDeepStrictEqual(saved.values, this.#applied?.values)) await this.#reload(saved.values)
    const problems = this.#failure ? [...saved.problems, this.#failure] : saved.problems
    for (const problem of problems.filter((one) => !this.#applied?.problems.includes(one)))
      console.warn(`dsh-kit: in ${this.#plugin.name}, ${problem}`)
    return (this.#applied = { values: saved.values, problems })
  }

  async #reload(values: Saved['values']): Promise<void> {
    const { promise: reloaded, resolve } = Promise.withResolvers<void>()
    // Calls wait, so that none slips past a gate between its unloading and its return.
    const release =
      this.#part && this.#ctx.on('tools/pre-execute', (_exec, next) => reloaded.then(next), { prepend: true })
    this.#failure = undefined
    try {
      await this.#load(values)
    } catch (error) {
      if (Object.keys(values).length === 0) throw error
      const secrets = new Secrets()
      for (const { key, spec } of this.#settings.fields) if (spec.secret) secrets.add(key, values[key])
      this.#failure = `the saved settings are not used, because it did not load with them: ${secrets.mask(messageOf(error))}`
      await this.#load({})
    } finally {
      resolve()
      release?.()
    }
  }

  async #load(values: Saved['values']): Promise<void> {
    await this.#part?.dispose()
    const config = Object.defineProperties(
      {},
      { ...configurable(this.#profileConfig), ...configurable(values) },
    ) as Config
    const part = this.#ctx.plugin({
      apply: async (scope: Context) => void (await loadPlugin(scope, config, this.#plugin)),
    })
    this.#part = part
    await part
  }
}
