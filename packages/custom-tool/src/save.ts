import { BUILTIN_TOOLS } from '@dsh-kit/runtime/host'
import type { StoredEntry, ToolRecord } from '@dsh-kit/runtime/store'
import type { Catalog } from './catalog.ts'
import { PROBLEMS } from './problems.ts'
import type { Problem, ToolInput } from './protocol.ts'
import { fieldProblems, readParameters } from './validate.ts'

/** Who saves, and so who owns the tool afterwards. */
export type Author = { readonly source: 'user' } | { readonly source: 'model'; readonly workspace: string | undefined }

export interface Save {
  readonly input: ToolInput
  readonly author: Author
  /** The tool that this one takes the place of. Its name or location may differ. */
  readonly replaces: StoredEntry | undefined
}

/** The one validator, for the model's tools and the settings page alike. */
export function problemsOf(catalog: Catalog, save: Save): Problem[] {
  const own = fieldProblems(save.input, catalog.config)
  const hasBadName = own.some(({ field }) => field === 'name')
  return [...own, ...placeProblems(catalog, save).filter(({ field }) => !(hasBadName && field === 'name'))]
}

/** What stands in the way of a tool having this name in this location. */
export function placeProblems(
  catalog: Catalog,
  {
    input: { name, workspace },
    author,
    replaces,
  }: Omit<Save, 'input'> & { input: Pick<ToolInput, 'name' | 'workspace'> },
): Problem[] {
  const here = catalog.store.shelf(workspace).workspace
  const staysHere = replaces !== undefined && replaces.workspace === here
  if (staysHere && replaces.name === name) return []

  const ownWorkspace = author.source === 'model' && catalog.store.shelf(author.workspace).workspace
  // A model's tools in other workspaces are none of this one's business. They go on hiding the global one there.
  const concerns = (entry: StoredEntry): boolean =>
    author.source === 'user' || entry.tool.source === 'user' || [undefined, ownWorkspace].includes(entry.workspace)
  const holder = [undefined, ...(here === undefined ? catalog.workspaces() : [here])]
    .map((place) => catalog.find(name, place))
    .find((entry) => entry && (entry !== replaces || catalog.isConfigured(entry)) && concerns(entry))

  const { maxTools } = catalog.config
  return [
    holder && PROBLEMS.nameHeld((author.source === 'user' && holder.workspace) || holder.location),
    !holder && (catalog.isTaken(name) || BUILTIN_TOOLS.has(name)) && PROBLEMS.nameTaken(name),
    !staysHere && catalog.entries(here).length >= maxTools && PROBLEMS.tooMany(maxTools),
  ].filter((problem) => typeof problem === 'object')
}

/** The record of a save that has no problems. */
export function recordOf(
  { input, author, replaces }: Save,
  state: Pick<ToolRecord, 'enabled' | 'disabledByModel'>,
): ToolRecord {
  const { name, description, code, scope } = input
  const parameters = readParameters(input.parameters)
  if ('problem' in parameters) throw new Error(parameters.problem.message)
  const now = new Date().toISOString()
  const times = { createdAt: replaces?.tool.createdAt || now, updatedAt: now }
  return {
    name,
    description,
    parameters: parameters.schema,
    code,
    scope,
    credentials: [],
    hosts: [],
    ...state,
    source: author.source,
    ...times,
  }
}

/** Call it inside `Catalog.change`. */
export function write(catalog: Catalog, { input: { name, workspace }, replaces }: Save, tool: ToolRecord): void {
  const shelf = catalog.store.shelf(workspace)
  shelf.put(tool)
  // After the new one is safe: a crash in between leaves both, not neither.
  const oldShelf = catalog.store.shelf(replaces?.workspace)
  const hasMoved = replaces && (oldShelf !== shelf || replaces.name !== name)
  if (hasMoved && oldShelf.owns(replaces)) oldShelf.remove(replaces.name)
}
