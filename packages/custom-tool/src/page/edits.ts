import type { StoredEntry } from '@dsh-kit/runtime/store'
import { type Catalog, versionOf } from '../catalog.ts'
import type { SaveOutcome, ToolInput, ToolRef } from '../protocol.ts'
import { type Save, placeProblems, problemsOf, recordOf, write } from '../save.ts'
import { listed } from './listing.ts'
import type { Ref } from './requests.ts'

// What the user does on the page. Each runs inside `Catalog.change`.

const USER = { source: 'user' } as const

export function userSave(catalog: Catalog, input: ToolInput, base: Ref | undefined): Save {
  return { input, author: USER, replaces: base && catalog.find(base.name, base.workspace) }
}

/** A tool that the user has edited is the user's, whoever made it. */
export function save(catalog: Catalog, input: ToolInput, base: Ref | undefined): SaveOutcome {
  const request = userSave(catalog, input, base)
  const { replaces } = request
  if (base && base.version !== (replaces && versionOf(replaces.tool)))
    return { conflict: { theirs: replaces && listed(catalog, replaces) } }
  const problems = problemsOf(catalog, request)
  if (problems.length > 0) return { problems }

  const tool = recordOf(request, { enabled: replaces?.tool.enabled ?? true })
  const saved = { name: tool.name, workspace: input.workspace, version: versionOf(tool) }
  const isSame = saved.version === base?.version && saved.workspace === base.workspace && !replaces?.error
  if (isSame) return { saved, isChanged: false }
  const wasStored = replaces && catalog.store.shelf(replaces.workspace).owns(replaces)
  write(catalog, request, tool)
  return {
    saved,
    isChanged: true,
    displaced: wasStored ? { name: replaces.name, workspace: replaces.workspace } : undefined,
  }
}

export function setEnabled(catalog: Catalog, ref: Ref, enabled: boolean): void {
  // Switching off is safe whatever the code has become.
  const { tool, error } = (!enabled && catalog.find(ref.name, ref.workspace)) || current(catalog, ref)
  if (error) throw new Error(`${ref.name} is damaged. Edit and save it, or delete it.`)
  const { disabledByModel: _, ...rest } = tool
  catalog.store.shelf(ref.workspace).put({ ...rest, enabled, updatedAt: new Date().toISOString() }, false)
}

export function remove(catalog: Catalog, ref: Ref): void {
  const entry = current(catalog, ref)
  const shelf = catalog.store.shelf(ref.workspace)
  if (!shelf.owns(entry)) throw new Error(`${ref.name} is not in the store. Remove it from ${entry.file}.`)
  shelf.remove(ref.name)
}

export function restore(catalog: Catalog, ref: Ref): ToolRef {
  const { name, workspace } = ref
  const shelf = catalog.store.shelf(workspace)
  const previous = shelf.previous().find((entry) => entry.name === name)
  if (!previous) throw new Error(`There is no earlier version of ${name}.`)
  const existing = catalog.find(name, workspace)
  // Deleting the user's copy of a tool in the config uncovers that one, which is then no newer change.
  const replaces = existing && !catalog.isConfigured(existing) ? current(catalog, ref) : existing
  const problem = placeProblems(catalog, { input: ref, author: USER, replaces }).find(
    ({ code }) => code !== 'name-taken',
  )
  if (problem) throw new Error(problem.message)
  shelf.restore(name)
  return { name, workspace, version: versionOf(previous.tool) }
}

/** The tool as the page last saw it, so that no action lands on a version that the user has not seen. */
function current(catalog: Catalog, { name, workspace, version }: Ref): StoredEntry {
  const entry = catalog.find(name, workspace)
  if (entry && versionOf(entry.tool) === version) return entry
  throw new Error(
    `${name} was ${entry ? 'changed' : 'deleted'} elsewhere in the meantime. Check the list, and try again.`,
  )
}
