import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import type { AnyToolSpec, Toolset } from '../core/tool.ts'
import { projectOf } from './call.ts'
import { isShuttingDown } from './claims.ts'
import { keepBracesAsText } from './prompt-braces.ts'
import { offerTool } from './registration.ts'
import { definitionOf } from './tools.ts'

/** Tools that come and go. An unchanged tool must be the same object: registering it again fails its waiting calls. */
export interface ToolSupply<Config> {
  readonly config: Config
  global(): Toolset<Config>
  /** Those for agents in this workspace only. They hide a global one of the supply with the same name. */
  inWorkspace(workspace: string): Toolset<Config>
}

type Registered = Map<object, () => void>

interface Registry {
  get(name: string, agent?: Agent): ToolDefinition | undefined
  /** After dsh 0.2.3-alpha.2, where `get` knows only `run_code` in Code Mode. It is not public, but nothing else is. */
  registered?(name: string, agent?: Agent): ToolDefinition | undefined
}

/** Keeps the host's registry in step with a supply, for everyone and for each agent. */
export class LiveTools<Config extends object> {
  readonly #ctx: Context
  readonly #supply: ToolSupply<Config>
  readonly #companion: string
  readonly #global: Registered = new Map()
  readonly #agents = new Map<Agent, Registered>()
  readonly #own = new WeakSet<ToolDefinition>()
  readonly #definitions = new WeakMap<object, ToolDefinition>()
  /** What `isTaken` has answered since the registry last changed. */
  readonly #taken = new Map<string, boolean>()
  #generation = 0
  #isReconciling = false
  #isStale = false
  #isClosed = false

  /**
   * The host does not filter what is registered on an agent itself. So an agent whose filter hides `companion`, a
   * global tool of the same plugin, gets no workspace tools.
   */
  constructor(ctx: Context, supply: ToolSupply<Config>, companion: string) {
    this.#ctx = ctx
    this.#supply = supply
    this.#companion = companion
    keepBracesAsText(ctx)
    for (const agent of ctx.get('agents')?.list() ?? []) this.#agents.set(agent, new Map())
    ctx.on('agent/created', ({ agent }) => {
      this.#noteChange()
      this.#refreshAgent(agent, new Map())
    })
    ctx.on('agent/disposed', ({ agent }) => {
      this.#noteChange()
      this.#agents.delete(agent)
    })
    // Another plugin, a preset or a filter may have taken or freed a name.
    ctx.on('tools/change', () => {
      if (this.#isReconciling) return
      this.#noteChange()
      if (!this.#isStale) queueMicrotask(() => this.#isStale && this.refresh())
      this.#isStale = true
    })
    ctx.effect(() => () => {
      this.#isClosed = true
      // These belong to the agents' contexts, and would outlive the plugin.
      for (const registered of this.#agents.values()) registered.forEach((unregister) => unregister())
    })
  }

  /** Grows whenever `isTaken` may answer differently. */
  get generation(): number {
    return this.#generation
  }

  refresh(): void {
    // While dsh shuts down, other plugins' tools still leave, and the registry may go before this plugin does.
    if (this.#isClosed || !this.#ctx.get('tools')) return
    this.#reconcile(this.#global, this.#supply.global(), (tool) => offerTool(this.#ctx, tool, 'stored'))
    for (const [agent, registered] of this.#agents) this.#refreshAgent(agent, registered)
    this.#isStale = false
  }

  /** The workspaces whose changes matter now. */
  workspacesInUse(): readonly string[] {
    return [...new Set([...this.#agents.keys()].flatMap((agent) => projectOf(agent) ?? []))]
  }

  /** Whether dsh or another plugin has this name, for everyone or for any running agent. */
  isTaken(name: string): boolean {
    const isTaken =
      this.#taken.get(name) ?? [undefined, ...this.#agents.keys()].some((agent) => this.#isForeign(name, agent))
    this.#taken.set(name, isTaken)
    return isTaken
  }

  #noteChange(): void {
    this.#taken.clear()
    this.#generation++
  }

  #holderOf(name: string, agent: Agent | undefined): ToolDefinition | undefined {
    const tools = this.#ctx.get('tools') as Registry | undefined
    try {
      return tools?.registered ? tools.registered(name, agent) : tools?.get(name, agent)
    } catch {
      // Such a registry has no answer until its root row loads, and then reports a change.
      return undefined
    }
  }

  #isForeign(name: string, agent: Agent | undefined): boolean {
    const holder = this.#holderOf(name, agent)
    return holder !== undefined && !this.#own.has(holder)
  }

  /** An agent that is shown only `run_code` may still have the companion, so nothing speaks against it. */
  #hasCompanion(agent: Agent): boolean {
    if (this.#holderOf(this.#companion, agent)) return true
    return this.#holderOf('run_code', agent) !== undefined && this.#holderOf(this.#companion, undefined) === undefined
  }

  #refreshAgent(agent: Agent, registered: Registered): void {
    this.#agents.set(agent, registered)
    const workspace = projectOf(agent)
    const isServed = workspace !== undefined && this.#hasCompanion(agent)
    // dsh lists all of an agent's tools for each look-up. One that is registered on the agent needs none: it wins.
    const isFree = (tool: AnyToolSpec<Config>): boolean => registered.has(tool) || !this.#isForeign(tool.name, agent)
    const wanted = isServed ? this.#supply.inWorkspace(workspace).filter(isFree) : []
    try {
      this.#reconcile(registered, wanted, (tool) => agent.ctx.tools.register(tool))
    } catch (error) {
      // The agent is shutting down, and has yet to say so.
      if (!isShuttingDown(error)) throw error
    }
  }

  #reconcile(registered: Registered, wanted: Toolset<Config>, register: (tool: ToolDefinition) => () => void): void {
    const staying = new Set<object>(wanted)
    this.#isReconciling = true
    try {
      for (const [tool, unregister] of registered) {
        if (staying.has(tool)) continue
        registered.delete(tool)
        unregister()
      }
      for (const tool of wanted) {
        if (!registered.has(tool)) registered.set(tool, register(this.#definitionOf(tool)))
      }
    } finally {
      this.#isReconciling = false
    }
  }

  #definitionOf(tool: AnyToolSpec<Config>): ToolDefinition {
    const definition = this.#definitions.get(tool) ?? definitionOf(this.#ctx, this.#supply.config, tool)
    this.#definitions.set(tool, definition)
    this.#own.add(definition)
    return definition
  }
}
