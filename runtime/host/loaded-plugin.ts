// What a plugin's tools, prompt and commands share for as long as it is loaded.
import { once } from 'node:events'
import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import { ToolError, messageOf } from '../core/errors.ts'
import type { PropertySpecs } from '../core/schema.ts'
import { Secrets } from '../core/secrets.ts'
import type { PluginData, Store } from '../core/store.ts'
import { projectOf } from './call.ts'
import { readCredential } from './credentials.ts'

const PLUGIN = Symbol.for('dsh-kit/plugin@1')

/** What `setup` gets beside the config. */
export interface Host {
  /** dsh's context, with the services that the spec lists under `inject`. */
  readonly ctx: Context
  /** Fires when the plugin unloads. */
  readonly signal: AbortSignal
  readonly store: Store
  /** The same, for another workspace than the folder that dsh runs in. */
  storeFor(workspace: string): Store
  /** A secret from dsh's credential store, else from the environment. It is masked in every result. */
  credential(name: string): Promise<string | undefined>
}

/** What a changing prompt and a slash command get. `store.workspace` is that of the agent. */
export interface AgentHost<Config = unknown, State = unknown> extends Host {
  readonly config: Config
  readonly state: State
  readonly agent: Agent | undefined
  readonly workspace: string
}

export interface PluginFacts {
  /** Its row id. */
  readonly name: string
  readonly settings: PropertySpecs
  readonly data: PluginData
}

export class LoadedPlugin {
  /** A context for all that the plugin registers, from which `pluginOf` finds this. */
  readonly ctx: Context
  readonly name: string
  readonly data: PluginData
  readonly secrets: Secrets = new Secrets()
  readonly #config: object
  readonly #secretKeys: readonly string[]
  readonly #unloaded = new AbortController()
  readonly #running = new Set<Promise<unknown>>()
  #state: Promise<unknown> = Promise.resolve()
  #isSettingUp = false

  constructor(ctx: Context, config: object, { name, settings, data }: PluginFacts) {
    this.ctx = ctx.extend({ [PLUGIN]: () => this })
    this.name = name
    this.data = data
    this.#config = config
    this.#secretKeys = Object.keys(settings).filter((key) => settings[key]?.secret)
  }

  /** The boot does not wait for it, and a failure only fails the calls. */
  runSetup(setup: (host: Host) => unknown): void {
    this.#noteSecrets()
    this.#isSettingUp = true
    this.#state = (async () => setup(this.#host(process.cwd())))()
      .catch((cause: unknown) => {
        const problem = this.secrets.mask(`The plugin ${this.name} could not start: ${messageOf(cause)}`)
        console.warn(`dsh-kit: ${problem}`)
        // With the stack of the cause, so that `try` can show its line.
        const stack = cause instanceof Error ? this.secrets.mask(cause.stack ?? '') : problem
        throw Object.assign(new ToolError('SETUP_FAILED', problem), { stack })
      })
      .finally(() => (this.#isSettingUp = false))
    this.#state.catch(() => {})
  }

  /** What `setup` returned. The signal ends the wait for it. */
  async state(signal: AbortSignal): Promise<unknown> {
    this.#noteSecrets()
    if (this.#isSettingUp) {
      const settled = new AbortController()
      signal.throwIfAborted()
      await Promise.race([this.#state, once(signal, 'abort', settled)]).finally(() => settled.abort())
      signal.throwIfAborted()
    }
    return this.#state
  }

  async hostFor(agent: Agent | undefined, signal: AbortSignal): Promise<AgentHost> {
    const workspace = projectOf(agent) ?? process.cwd()
    const state = await this.state(signal)
    return { ...this.#host(workspace), config: this.#config, state, agent, workspace, signal }
  }

  /** The state is not disposed before this work has ended. */
  async using<Result>(work: Promise<Result>): Promise<Result> {
    this.#running.add(work)
    return work.finally(() => this.#running.delete(work))
  }

  /** Neither a call nor a `setup` that is still running holds dsh up: the state is then disposed when they end. */
  async unload(): Promise<void> {
    this.#unloaded.abort()
    const isBusy = this.#isSettingUp || this.#running.size > 0
    const disposal = Promise.allSettled(this.#running).then(() => this.#disposeState())
    if (!isBusy) await disposal
  }

  async #disposeState(): Promise<void> {
    const state = (await this.#state.catch(() => undefined)) as Partial<AsyncDisposable & Disposable> | undefined
    try {
      await (state?.[Symbol.asyncDispose] ?? state?.[Symbol.dispose])?.call(state)
    } catch (error) {
      this.warn(`failed to close what its setup opened: ${messageOf(error)}`)
    }
  }

  warn(problem: string): void {
    console.warn(`dsh-kit: ${this.name} ${this.secrets.mask(problem)}`)
  }

  /** Before each use, because later hosts change a secret setting with no reload. */
  #noteSecrets(): void {
    for (const key of this.#secretKeys) this.secrets.add(key, Reflect.get(this.#config, key))
  }

  #host(workspace: string): Host {
    return {
      ctx: this.ctx,
      signal: this.#unloaded.signal,
      store: this.data.storeFor(workspace),
      storeFor: (other) => this.data.storeFor(other),
      credential: async (name) => {
        const secret = await readCredential(this.ctx, name)
        this.secrets.add(name, secret)
        return secret
      },
    }
  }
}

/** The plugin that a context belongs to. Code that no emitted entry started has no data of its own. */
export function pluginOf(ctx: Context): LoadedPlugin {
  const find = Reflect.get(ctx, PLUGIN) as (() => LoadedPlugin) | undefined
  return find?.() ?? new LoadedPlugin(ctx, {}, { name: 'a plugin', settings: {}, data: NO_DATA })
}

function refuseData(): never {
  throw new Error('Only a package that has a tool.yml has a store. Register this tool from its `apply`.')
}

const NO_VALUES = { get: refuseData, keys: refuseData, set: refuseData, update: refuseData, delete: refuseData }

const NO_DATA: PluginData = {
  storeFor: () => ({
    global: NO_VALUES,
    workspace: NO_VALUES,
    get folder() {
      return refuseData()
    },
  }),
  settings: NO_VALUES,
  watchSettings: refuseData,
  saveFile: refuseData,
}
