// How the page names a tool, and how that tool is found again.
import type { StoredEntry } from '@dsh-kit/runtime/store'
import type { Catalog } from '../catalog.ts'
import { PROBLEMS, Refusal } from '../problems.ts'
import type { ToolRef } from '../protocol.ts'
import { versionOf } from '../save.ts'

export function refOf({ id, name, workspace, tool }: StoredEntry): ToolRef {
  return { id, name, workspace, version: versionOf(tool) }
}

/** The tool, wherever it has been renamed or moved to. Failing that, the one that now has its place. */
export function locate(catalog: Catalog, { id, name, workspace }: ToolRef): StoredEntry | undefined {
  const inPlace = catalog.find(name, workspace)
  return inPlace?.id === id ? inPlace : (catalog.all().find((entry) => entry.id === id) ?? inPlace)
}

export function isAsSeen(entry: StoredEntry, { name, workspace, version }: ToolRef): boolean {
  return entry.name === name && entry.workspace === workspace && versionOf(entry.tool) === version
}

export function existing(catalog: Catalog, ref: ToolRef): StoredEntry {
  const entry = locate(catalog, ref)
  if (!entry) throw new Refusal(PROBLEMS.gone(ref.name))
  return entry
}

/** So that no action lands on a version that the user has not seen. */
export function asSeen(catalog: Catalog, ref: ToolRef): StoredEntry {
  const entry = existing(catalog, ref)
  if (!isAsSeen(entry, ref)) throw new Refusal(PROBLEMS.changed(ref.name))
  return entry
}
