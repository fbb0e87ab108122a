import type { Context } from '@deepseek-ai/cordis'
import type { Agent } from '@deepseek-ai/dsh-agent'
import type { ToolDefinition } from '@deepseek-ai/dsh-tools'
import { ToolError } from '../core/errors.ts'
import { keepBracesAsText } from './prompt-braces.ts'
import { registerTool } from './registration.ts'

/** Tools that come and go. An unchanged tool must be the same object: registering it again fails its waiting calls. */
export interface ToolSupply {
  global(): readonly ToolDefinition[]
  /** Those for agents in this workspace only. They hide a global one of the supply with the same name. */
  inWorkspace(workspace: string): readonly ToolDefinition[]
  workspaces(): readonly string[]
}

type Registered = Map<ToolDefinition, () => void>

/** The folder that an agent's session belongs to. Unlike its working folder, this never moves. */
export function projectOf(agent: Agent | undefined): string | undefined {
  return agent?.session.header.cwd
}

/** Keeps the host's registry in step with a supply, for everyone and for each agent. */
export class LiveTools {
  readonly #ctx: Context
  readonly #supply: ToolSupply
  readonly #companion: string
  readonly #global: Registered = new Map()
  readonly #agents = new Map<Agent, Registered>()
  readonly #own = new WeakSet<ToolDefinition>()
  readonly #dispatchers = new WeakMap<ToolDefinition, ToolDefinition>()
  #isStale = false
  #isClosed = false

  /**
   * The host does not filter what is registered on an agent itself. So an agent whose filter hides `companion`, a
   * global tool of the same plugin, gets no workspace tools.
   */
  constructor(ctx: Context, supply: ToolSupply, companion: string) {
    this.#ctx = ctx
    this.#supply = supply
    this.#companion = companion
    keepBracesAsText(ctx)
    for (const agent of ctx.get('agents')?.list() ?? []) this.#agents.set(agent, new Map())
    ctx.on('agent/created', ({ agent }) => this.#refreshAgent(agent, new Map()))
    ctx.on('agent/disposed', ({ agent }) => void this.#agents.delete(agent))
    // Another plugin, a preset or a filter may have taken or freed a name.
    ctx.on('tools/change', () => {
      if (!this.#isStale) queueMicrotask(() => this.#isStale && this.refresh())
      this.#isStale = true
    })
    ctx.effect(() => () => {
      this.#isClosed = true
      // These belong to the agents' contexts, and would outlive the plugin.
      for (const registered of this.#agents.values()) registered.forEach((unregister) => unregister())
    })
  }

  refresh(): void {
    // While dsh shuts down, other plugins' tools still leave, and the registry may go before this plugin does.
    if (this.#isClosed || !this.#ctx.get('tools')) return
    const wanted = this.#isBare() ? this.#forBarePipeline() : this.#supply.global()
    this.#reconcile(this.#global, wanted, (tool) => registerTool(this.#ctx, tool, 'stored'))
    for (const [agent, registered] of this.#agents) this.#refreshAgent(agent, registered)
    this.#isStale = false
  }

  /** The workspaces whose changes matter now. */
  workspacesInUse(): readonly string[] {
    if (this.#isBare()) return this.#supply.workspaces()
    return [...new Set([...this.#agents.keys()].flatMap((agent) => projectOf(agent) ?? []))]
  }

  /** Whether dsh or another plugin has this name, for everyone or for any running agent. */
  isTaken(name: string): boolean {
    return [undefined, ...this.#agents.keys()].some((agent) => this.#isForeign(name, agent))
  }

  #isBare(): boolean {
    return !this.#ctx.get('agents') && !this.#ctx.get('loader')
  }

  #isForeign(name: string, agent: Agent | undefined): boolean {
    const holder = this.#ctx.get('tools')?.get(name, agent)
    return holder !== undefined && !this.#own.has(holder)
  }

  #refreshAgent(agent: Agent, registered: Registered): void {
    this.#agents.set(agent, registered)
    const workspace = projectOf(agent)
    const isServed = workspace !== undefined && this.#ctx.get('tools')?.get(this.#companion, agent)
    const wanted = isServed
      ? this.#supply.inWorkspace(workspace).filter(({ name }) => !this.#isForeign(name, agent))
      : []
    try {
      this.#reconcile(registered, wanted, (tool) => agent.ctx.tools.register(tool))
    } catch (error) {
      // The agent is shutting down, and has yet to say so.
      if ((error as { code?: string }).code !== 'INACTIVE_EFFECT') throw error
    }
  }

  #reconcile(
    registered: Registered,
    wanted: readonly ToolDefinition[],
    register: (tool: ToolDefinition) => () => void,
  ): void {
    for (const [tool, unregister] of registered) {
      if (wanted.includes(tool)) continue
      registered.delete(tool)
      unregister()
    }
    for (const tool of wanted) {
      this.#own.add(tool)
      if (!registered.has(tool)) registered.set(tool, register(tool))
    }
  }

  /** A bare pipeline has no agents to register on, so there each name answers by its caller's workspace. */
  #forBarePipeline(): ToolDefinition[] {
    const supply = this.#supply
    const local = new Map(
      supply.workspaces().flatMap((path) => supply.inWorkspace(path).map((tool) => [tool.name, tool])),
    )
    const dispatchers = [...local.values()].map((tool) => {
      const dispatcher: ToolDefinition = this.#dispatchers.get(tool) ?? {
        ...tool,
        async execute(args, exec) {
          const workspace = projectOf(exec.agent)
          const visible = [...(workspace === undefined ? [] : supply.inWorkspace(workspace)), ...supply.global()]
          const own = visible.find(({ name }) => name === tool.name)
          if (!own) throw new ToolError('UNKNOWN_TOOL', `unknown tool "${tool.name}"`)
          return own.execute(args, exec)
        },
      }
      this.#dispatchers.set(tool, dispatcher)
      return dispatcher
    })
    return [...supply.global().filter(({ name }) => !local.has(name)), ...dispatchers]
  }
}
