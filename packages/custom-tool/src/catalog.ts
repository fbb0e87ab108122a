import { hash } from 'node:crypto'
import { type AnyToolSpec, type Context, LiveTools, messageOf, packageProvides } from '@dsh-kit/runtime/host'
import { sandboxOperation } from '@dsh-kit/runtime/sandbox'
import type { Shelf, Store, StoredEntry } from '@dsh-kit/runtime/store'
import { configEntries } from './config-tools.ts'
import { PROBLEMS } from './problems.ts'
import type { Problem } from './protocol.ts'
import type { PluginConfig } from './types.ts'
import { OWN_TOOLS, codeProblem, interfaceProblems } from './validate.ts'

interface Judgement {
  readonly revision: string
  readonly problem: Problem | undefined
  readonly definition: AnyToolSpec<PluginConfig>
  /** Found only when asked for: parsing every body would slow the boot, and a call reports it anyway. */
  code?: { readonly problem: Problem | undefined }
}

/** The tools of the config and the store as last read, what is wrong with each, and their place in the host. */
export class Catalog {
  readonly store: Store
  readonly config: PluginConfig
  readonly #ctx: Context
  readonly #live: LiveTools<PluginConfig>
  readonly #configured: readonly StoredEntry[]
  readonly #read = new Map<Shelf, readonly StoredEntry[]>()
  readonly #judgements = new Map<string, Judgement>()
  readonly #imports = new Map<Shelf, Promise<void>>()
  /** Stands for the records that the host has now, when that is known. */
  #offered: string | undefined

  constructor(ctx: Context, store: Store, config: PluginConfig) {
    this.#ctx = ctx
    this.store = store
    this.config = config
    this.#configured = configEntries(config.tools)
    const supply = {
      config,
      global: () => this.#definitions(this.entries(undefined)),
      inWorkspace: (workspace: string) => {
        // A new agent asks between two refreshes, and gets tools that the last one did not count.
        this.#offered = undefined
        return this.#definitions(this.entries(workspace).filter(({ name }) => !packageProvides(ctx, name)))
      },
    }
    this.#live = new LiveTools(ctx, supply, OWN_TOOLS.list)
    ctx.effect(() => async () => void (await Promise.all(this.#imports.values())))
  }

  /** One location's tools. The global one has the config's beneath the store's. */
  entries(workspace: string | undefined): readonly StoredEntry[] {
    const shelf = this.store.shelf(workspace)
    let entries = this.#read.get(shelf)
    if (!entries) {
      const stored = shelf.entries()
      const beneath = workspace === undefined ? this.#configured : []
      entries = [...stored, ...beneath.filter(({ name }) => !stored.some((entry) => entry.name === name))]
      this.#read.set(shelf, entries)
      if (shelf.needsImport && !this.#imports.has(shelf)) this.#imports.set(shelf, this.#import(shelf))
    }
    return entries
  }

  find(name: string, workspace: string | undefined): StoredEntry | undefined {
    return this.entries(workspace).find((entry) => entry.name === name)
  }

  /** What an agent in this workspace may see: the workspace's tools, then the global ones. */
  visibleFrom(workspace: string | undefined): StoredEntry[] {
    return [...(workspace === undefined ? [] : this.entries(workspace)), ...this.entries(undefined)]
  }

  workspaces(): string[] {
    return this.store.workspaceShelves().flatMap((shelf) => shelf.workspace ?? [])
  }

  isConfigured(entry: StoredEntry): boolean {
    return this.#configured.includes(entry)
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

  /** Reads the store again, and brings the host in step with it. Says whether any tool is enabled. */
  refresh(): boolean {
    this.#read.clear()
    const inUse = [undefined, ...this.#live.workspacesInUse()].flatMap((workspace) => this.entries(workspace))
    const offered = inUse.map(({ file, revision }) => file + revision).join()
    if (offered !== this.#offered) this.#live.refresh()
    this.#offered = offered
    return inUse.some(({ tool, error }) => tool.enabled && !error)
  }

  /** Runs a change against what is on disk now, with no other process writing. It is in effect on return. */
  async change<Result>(work: () => Result): Promise<Result> {
    try {
      return await this.store.locked(() => {
        this.#read.clear()
        return work()
      })
    } finally {
      this.refresh()
    }
  }

  #definitions(entries: readonly StoredEntry[]): AnyToolSpec<PluginConfig>[] {
    return entries
      .filter((entry) => entry.tool.enabled && !this.#obstacleOf(entry))
      .map((entry) => this.#judge(entry).definition)
  }

  #obstacleOf(entry: StoredEntry): Problem | undefined {
    const isShadowing =
      entry.workspace !== undefined &&
      entry.tool.source === 'model' &&
      this.find(entry.name, undefined)?.tool.source === 'user'
    return this.#judge(entry).problem ?? (isShadowing ? PROBLEMS.shadowing() : undefined)
  }

  #judge({ name, workspace, revision, tool, error }: StoredEntry): Judgement {
    const key = `${workspace ?? ''}/${name}`
    const known = this.#judgements.get(key)
    if (known?.revision === revision) return known
    const problem = error ? PROBLEMS.damaged(error) : interfaceProblems(tool)[0]
    const { description, parameters: inputSchema, code, scope } = tool
    const definition = { name: tool.name, description, inputSchema, operation: sandboxOperation(code, scope) }
    const judgement = { revision, problem, definition }
    this.#judgements.set(key, judgement)
    return judgement
  }

  /** Until it succeeds the original's tools are read from where they are, so a failure loses nothing. */
  async #import(shelf: Shelf): Promise<void> {
    await this.store
      .locked(() => shelf.importOriginals())
      .catch((error) =>
        console.warn(`custom-tool: could not copy in the tools of dsh-custom-tool: ${messageOf(error)}`),
      )
  }
}

/** Of what an author wrote, so that a switch on or off is no conflict with an edit. */
export function versionOf({ name, description, parameters, code, scope }: StoredEntry['tool']): string {
  return hash('sha256', JSON.stringify([name, description, parameters, code, scope])).slice(0, 16)
}
