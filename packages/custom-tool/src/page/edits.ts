// What the user does to a tool on the page. Each runs inside `Catalog.change`.
import type { StoredEntry, ToolState } from '@dsh-kit/runtime/store'
import type { Catalog } from '../catalog.ts'
import { PROBLEMS, Refusal } from '../problems.ts'
import type { SaveOutcome, ToolInput, ToolRef } from '../protocol.ts'
import { type Save, contentOf, problemsOf, versionOf, write } from '../save.ts'
import { readParameters } from '../validate.ts'
import { listed } from './listing.ts'
import { asSeen, existing, isAsSeen, locate, refOf } from './refs.ts'

export function userSave(catalog: Catalog, input: ToolInput, base: ToolRef | undefined): Save {
  return { input, author: { source: 'user' }, replaces: base && locate(catalog, base) }
}

/** The sound tool that has just this content, in this place. */
export function findSaved(catalog: Catalog, input: ToolInput): StoredEntry | undefined {
  const entry = catalog.find(input.name, input.workspace)
  if (!entry || entry.error || 'problem' in readParameters(input.parameters)) return undefined
  return versionOf(entry.tool) === versionOf(contentOf(input)) ? entry : undefined
}

/** A tool that the user has edited is the user's, whoever made it. */
export function save(
  catalog: Catalog,
  input: ToolInput,
  base: ToolRef | undefined,
): SaveOutcome & { isChanged?: boolean } {
  const request = userSave(catalog, input, base)
  const { replaces } = request
  if (replaces && replaces === findSaved(catalog, input)) {
    const isChanged = input.sample !== replaces.tool.sample
    if (isChanged) putState(catalog, replaces, { sample: input.sample })
    return { saved: refOf(replaces), isChanged }
  }
  if (base && !(replaces && isAsSeen(replaces, base)))
    return { conflict: { theirs: replaces && listed(catalog, replaces) } }
  const problems = problemsOf(catalog, request)
  if (problems.length > 0) return { problems }

  const tool = write(catalog, request, { enabled: replaces?.tool.enabled ?? true, sample: input.sample })
  const { workspace } = catalog.store.shelf(input.workspace)
  return { saved: { id: tool.id, name: tool.name, workspace, version: versionOf(tool) }, isChanged: true }
}

export function setEnabled(catalog: Catalog, ref: ToolRef, enabled: boolean): void {
  // Switching off is safe whatever the code has become.
  const entry = enabled ? asSeen(catalog, ref) : existing(catalog, ref)
  if (entry.error) throw new Refusal(PROBLEMS.needsRepair(entry.name))
  putState(catalog, entry, { enabled, disabledByModel: undefined })
}

export function remove(catalog: Catalog, ref: ToolRef): void {
  const entry = asSeen(catalog, ref)
  const shelf = catalog.store.shelf(entry.workspace)
  if (!shelf.owns(entry)) throw new Refusal(PROBLEMS.notStored(entry.file))
  shelf.remove(entry.name)
}

/** Gives the tools of a workspace whose folder was moved to the workspace that it has become. */
export function reattach(catalog: Catalog, from: string, to: string): void {
  const moving = catalog.entries(from)
  const clash = moving.find(({ name }) => catalog.find(name, to))
  if (clash) throw new Refusal(PROBLEMS.namesClash(clash.name))
  catalog.store.shelf(to).adopt(catalog.store.shelf(from))
}

function putState(catalog: Catalog, entry: StoredEntry, state: Partial<ToolState>): void {
  const { store, configured } = catalog
  if (!configured.includes(entry))
    return store.shelf(entry.workspace).putState({ id: entry.id, ...entry.tool, ...state })
  // A switch that is back where the config has it follows the config again.
  const isAsConfigured = state.enabled === configured.named(entry.name)?.tool.enabled
  store.configStates.update(entry.name, isAsConfigured ? { enabled: undefined } : state)
}
