// What the user brings back on the page: an earlier version, or a deleted tool.
import type { DeletedTool } from '@dsh-kit/runtime/store'
import type { Catalog } from '../catalog.ts'
import { PROBLEMS, Refusal } from '../problems.ts'
import type { DeletedRef, ListedVersion, ToolRef } from '../protocol.ts'
import { placeProblems } from '../save.ts'
import { unusedName } from '../unused-name.ts'
import { asSeen, existing } from './refs.ts'

export function versionsOf(catalog: Catalog, ref: ToolRef): ListedVersion[] {
  const { name, workspace } = existing(catalog, ref)
  return catalog.store
    .shelf(workspace)
    .versions(name)
    .map(({ number, tool }) => ({ ...tool, number }))
}

/** The tool keeps its name, its place, its switch and its owner. What it was becomes a version in turn. */
export function restoreVersion(catalog: Catalog, ref: ToolRef, number: number): void {
  const { id, name, workspace, tool } = asSeen(catalog, ref)
  const shelf = catalog.store.shelf(workspace)
  const version = shelf.versions(name).find((candidate) => candidate.number === number)
  if (!version) throw new Refusal(PROBLEMS.changed(name))
  const { description, parameters, code, scope, credentials, hosts } = version.tool
  const content = { description, parameters, code, scope, credentials, hosts }
  shelf.put({ id, ...tool, ...content, name, updatedAt: new Date().toISOString() })
}

/** Says which name the tool got: its own, unless another custom tool has taken that. */
export function restoreDeleted(catalog: Catalog, ref: DeletedRef): string {
  const { workspace } = ref
  const deleted = deletedTool(catalog, ref)
  const holder = catalog.find(deleted.name, workspace)
  // The user's copy of a tool in the config takes that one's place again.
  const isOverride = holder !== undefined && catalog.configured.includes(holder)
  const problemsWith = (name: string): string[] =>
    placeProblems(catalog, { input: { name, workspace }, author: { source: 'user' }, replaces: undefined }).map(
      ({ code }) => code,
    )
  if (!isOverride && problemsWith(deleted.name).includes('too-many'))
    throw new Refusal(PROBLEMS.tooMany(catalog.config.maxTools))
  const isFree = (name: string): boolean => !problemsWith(name).some((code) => code.startsWith('name-held'))
  const name = isOverride ? deleted.name : unusedName(deleted.name, isFree)
  catalog.store.shelf(workspace).revive(deleted, name)
  return name
}

export function erase(catalog: Catalog, ref: DeletedRef): void {
  catalog.store.shelf(ref.workspace).erase(deletedTool(catalog, ref))
}

function deletedTool(catalog: Catalog, { key, workspace }: DeletedRef): DeletedTool {
  const deleted = catalog.store
    .shelf(workspace)
    .deleted()
    .find((candidate) => candidate.key === key)
  if (!deleted) throw new Refusal(PROBLEMS.gone(key.replace(/@\d+$/, '')))
  return deleted
}
