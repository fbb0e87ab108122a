import { hash, randomUUID } from 'node:crypto'
import { BUILTIN_TOOLS } from '@dsh-kit/runtime/host'
import type { StoredEntry, ToolContent, ToolRecord, ToolState } from '@dsh-kit/runtime/store'
import type { Catalog } from './catalog.ts'
import { PROBLEMS, Refusal } from './problems.ts'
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
    .find((entry) => entry && (entry !== replaces || catalog.configured.includes(entry)) && concerns(entry))

  const { maxTools } = catalog.config
  return [
    holder && nameHeldBy(holder, author),
    !holder && (catalog.isTaken(name) || BUILTIN_TOOLS.has(name)) && PROBLEMS.nameTaken(name),
    !staysHere && catalog.entries(here).length >= maxTools && PROBLEMS.tooMany(maxTools),
  ].filter((problem) => typeof problem === 'object')
}

/** The model is not told the paths of other workspaces. */
function nameHeldBy({ workspace }: StoredEntry, { source }: Author): Problem {
  if (workspace === undefined) return PROBLEMS.nameHeldGlobally()
  return PROBLEMS.nameHeld(source === 'user' ? workspace : 'workspace')
}

/** Throws if the parameters are not valid. */
export function contentOf({ name, description, parameters, code, scope, credentials, hosts }: ToolInput): ToolContent {
  const read = readParameters(parameters)
  if ('problem' in read) throw new Refusal(read.problem)
  return { name, description, parameters: read.schema, code, scope, credentials, hosts }
}

/** Of what an author wrote, so that a switch on or off is no conflict with an edit. */
export function versionOf({ name, description, parameters, code, scope, credentials, hosts }: ToolContent): string {
  return hash('sha256', JSON.stringify([name, description, parameters, code, scope, credentials, hosts])).slice(0, 16)
}

/** Stores a save that has no problems. Call it inside `Catalog.change`. */
export function write(
  catalog: Catalog,
  { input, author, replaces }: Save,
  state: ToolState,
): ToolRecord & { id: string } {
  const now = new Date().toISOString()
  const tool = {
    id: replaces?.id ?? randomUUID(),
    ...contentOf(input),
    ...state,
    source: author.source,
    createdAt: replaces?.tool.createdAt || now,
    updatedAt: now,
  }
  const was = replaces && { shelf: catalog.store.shelf(replaces.workspace), name: replaces.name }
  catalog.store.shelf(input.workspace).put(tool, was)
  return tool
}
