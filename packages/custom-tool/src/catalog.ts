import { existsSync } from 'node:fs'
import { type AnyToolSpec, type Context, LiveTools, isRemote, messageOf, packageProvides } from '@dsh-kit/runtime/host'
import { sandboxOperation } from '@dsh-kit/runtime/sandbox'
import type { Shelf, Store, StoredEntry, Undo } from '@dsh-kit/runtime/store'
import { ConfigTools } from './config-tools.ts'
import { PROBLEMS, damageProblem } from './problems.ts'
import type { Problem } from './protocol.ts'
import type { PluginConfig } from './types.ts'
import { OWN_TOOLS, codeProblem, interfaceProblems } from './validate.ts'

interface Judgement {
  readonly problem: Problem | undefined
  readonly definition: AnyToolSpec<PluginConfig>
  /** Found only when asked for: parsing every body would slow the boot, and a call reports it anyway. */
  code?: { readonly problem: Problem | undefined }
}

interface Reading {
  readonly entries: readonly StoredEntry[]
  readonly byName: ReadonlyMap<string, StoredEntry>
}

/** The tools of the config and the store as last read, what is wrong with each, and their place in the host. */
export class Catalog {
  readonly store: Store
  readonly config: PluginConfig
  readonly configured: ConfigTools
  readonly #ctx: Context
  readonly #live: LiveTools<PluginConfig>
  readonly #readings = new Map<Shelf, Reading>()
  /** The shelves that were read since the last refresh. Any other is read again when it is asked for. */
  readonly #fresh = new Set<Shelf>()
  readonly #judgements = new WeakMap<StoredEntry, Judgement>()
  readonly #migrations = new Map<Shelf, Promise<void>>()
  #changesSeen = 0
  #changesOffered = -1

  constructor(ctx: Context, store: Store, config: PluginConfig) {
    this.#ctx = ctx
    this.store = store
    this.config = config
    this.configured = new ConfigTools(config.tools, store)
    const supply = {
      config,
      global: () => this.#definitions(this.entries(undefined)),
      inWorkspace: (workspace: string) =>
        this.#definitions(this.entries(workspace).filter(({ name }) => !packageProvides(ctx, name))),
    }
    this.#live = new LiveTools(ctx, supply, OWN_TOOLS.list)
    ctx.effect(() => async () => void (await Promise.all(this.#migrations.values())))
  }

  /** Grows whenever a tool is seen to change, or what stands in its way may have. */
  get generation(): number {
    return this.#changesSeen + this.#live.generation
  }

  /** One location's tools. The global one has the config's beneath the store's. */
  entries(workspace: string | undefined): readonly StoredEntry[] {
    return this.#readingOf(workspace).entries
  }

  find(name: string, workspace: string | undefined): StoredEntry | undefined {
    return this.#readingOf(workspace).byName.get(name)
  }

  /** What an agent in this workspace may see: the workspace's tools, then the global ones. */
  visibleFrom(workspace: string | undefined): StoredEntry[] {
    return [...(workspace === undefined ? [] : this.entries(workspace)), ...this.entries(undefined)]
  }

  /** The tools of every location. */
  all(): StoredEntry[] {
    return [undefined, ...this.workspaces()].flatMap((workspace) => this.entries(workspace))
  }

  workspaces(): string[] {
    return this.store.workspaceShelves().flatMap((shelf) => shelf.workspace ?? [])
  }

  isFolderGone(workspace: string): boolean {
    return !existsSync(workspace) && !isRemote(this.#ctx, workspace)
  }

  /** Those that have tools, and whose folder was moved, renamed or deleted. */
  detachedWorkspaces(): string[] {
    return this.workspaces().filter((workspace) => this.isFolderGone(workspace) && this.entries(workspace).length > 0)
  }

  isTaken(name: string): boolean {
    return this.#live.isTaken(name)
  }

  /** Why a tool does not answer, even when enabled. */
  problemOf(entry: StoredEntry): Problem | undefined {
    const { name } = entry
    const judgement = this.#judge(entry)
    judgement.code ??= { problem: codeProblem(entry.tool.code, this.config) }
    const own = this.#obstacleOf(entry) ?? judgement.code.problem
    if (own) return own
    if (packageProvides(this.#ctx, name)) return PROBLEMS.superseded(name)
    return this.isTaken(name) ? PROBLEMS.nameTaken(name) : undefined
  }

  /** Where the tool of the same name is that this one answers in place of. */
  hiddenBy(entry: StoredEntry): 'global' | 'config' | undefined {
    if (entry.workspace !== undefined)
      return this.find(entry.name, undefined) && this.#isOffered(entry) ? 'global' : undefined
    return this.configured.named(entry.name) && !this.configured.includes(entry) ? 'config' : undefined
  }

  /** Reads the store again, and brings the host in step with it. Says whether any tool is enabled. */
  refresh(): boolean {
    this.#fresh.clear()
    const inUse = [undefined, ...this.#live.workspacesInUse()].flatMap((workspace) => this.entries(workspace))
    if (this.#changesOffered !== this.#changesSeen) this.#live.refresh()
    this.#changesOffered = this.#changesSeen
    return inUse.some(({ tool, error }) => tool.enabled && !error)
  }

  /** Runs a change, whole or not at all, against what is on disk now. It is in effect on return. */
  async change<Result>(work: () => Result): Promise<{ result: Result; undo: Undo }> {
    try {
      return await this.store.locked(() => {
        this.#fresh.clear()
        return this.store.undoable(work)
      })
    } finally {
      this.#changesSeen++
      this.refresh()
    }
  }

  #readingOf(workspace: string | undefined): Reading {
    const shelf = this.store.shelf(workspace)
    const last = this.#readings.get(shelf)
    if (last && this.#fresh.has(shelf)) return last
    this.#fresh.add(shelf)
    if (!last && shelf.needsMigration) this.#migrations.set(shelf, this.#migrate(shelf))

    const stored = shelf.entries()
    const beneath = workspace === undefined ? this.configured.read() : []
    const entries = [...stored, ...beneath.filter(({ name }) => !stored.some((entry) => entry.name === name))]
    const isSame = last?.entries.length === entries.length && entries.every((entry, at) => entry === last.entries[at])
    if (isSame) return last
    const reading = { entries, byName: new Map(entries.map((entry) => [entry.name, entry])) }
    this.#readings.set(shelf, reading)
    this.#changesSeen++
    return reading
  }

  #definitions(entries: readonly StoredEntry[]): AnyToolSpec<PluginConfig>[] {
    return entries.filter((entry) => this.#isOffered(entry)).map((entry) => this.#judge(entry).definition)
  }

  #isOffered(entry: StoredEntry): boolean {
    return entry.tool.enabled && !this.#obstacleOf(entry)
  }

  #obstacleOf(entry: StoredEntry): Problem | undefined {
    const isShadowing =
      entry.workspace !== undefined &&
      entry.tool.source === 'model' &&
      this.find(entry.name, undefined)?.tool.source === 'user'
    return this.#judge(entry).problem ?? (isShadowing ? PROBLEMS.shadowing() : undefined)
  }

  #judge(entry: StoredEntry): Judgement {
    const known = this.#judgements.get(entry)
    if (known) return known
    const { name, description, parameters: inputSchema, code, scope, credentials, hosts } = entry.tool
    const problem = damageProblem(entry) ?? interfaceProblems(entry.tool)[0]
    const operation = sandboxOperation(code, scope, { credentials, hosts })
    const judgement = { problem, definition: { name, description, inputSchema, operation } }
    this.#judgements.set(entry, judgement)
    return judgement
  }

  /** Until it succeeds the tools are read from where they are, so a failure loses nothing. */
  async #migrate(shelf: Shelf): Promise<void> {
    await this.store
      .locked(() => shelf.migrate())
      .catch((error) =>
        console.warn(`custom-tool: could not take over the tools of an earlier plugin: ${messageOf(error)}`),
      )
  }
}
