// Renames a package, with everything that refers to it.
import { existsSync } from 'node:fs'
import { join, win32 } from 'node:path'
import { freeChangesetPath, newChangeset } from '../changesets.ts'
import { readText } from '../files.ts'
import { KitError } from '../kit-error.ts'
import { toolNameOf } from '../names.ts'
import { type Package, readPackage } from '../package.ts'
import { withWord } from '../spec/edit.ts'
import { type Workspace, packageDir, packageFolders } from '../workspace.ts'
import { bundleSpecs, specTextOf } from './bundles.ts'
import { UNRELEASED } from './manifest.ts'
import { newFolderProblem } from './package-plan.ts'
import type { Change } from './plan.ts'
import {
  type Known,
  type Relocation,
  dependentsOf,
  findKnown,
  planOnMirror,
  redirectReleases,
  versionIn,
} from './relocation.ts'

export async function planRename(workspace: Workspace, given: string, folder: string): Promise<Relocation> {
  const found = await findKnown(workspace, given)
  // A folder that was moved by hand still has its old npm name.
  const isOnlyMoved = found.folder === folder && found.name !== found.pkg?.name
  const old: Known = isOnlyMoved ? { folder: win32.basename(found.name), name: found.name } : found
  const wasMovedByHand = !old.pkg && packageFolders(workspace).includes(folder)
  if (!old.pkg && !wasMovedByHand) throw new KitError(`Neither packages/${old.folder} nor packages/${folder} exists.`)
  const problem = wasMovedByHand ? undefined : newFolderProblem(workspace, folder)
  if (problem) throw new KitError(problem)

  const { root } = workspace
  const presentFolder = wasMovedByHand ? folder : old.folder
  const dir = packageDir(workspace, presentFolder)
  const version = versionIn(dir)
  const { spec } = old.pkg ?? (await readPackage(workspace, folder))
  let specText = specTextOf(workspace, presentFolder)
  if (spec.name === toolNameOf(old.folder)) specText = withWord(specText, 'name', toolNameOf(folder))
  // Users' settings and a plugin's stored data are kept under the row id.
  const rowId = old.pkg?.rowId ?? /- id: ['"]?([^\s'"]+)/.exec(readText(join(dir, 'cordis.patch.yml')) ?? '')?.[1]
  if (version !== UNRELEASED && rowId) specText = withWord(specText, 'inheritedRowId', rowId)

  const move: Change[] = wasMovedByHand
    ? []
    : [{ action: 'move', path: `packages/${old.folder}`, to: `packages/${folder}` }]
  const specs = { ...bundleSpecs(workspace, old.folder, folder), [folder]: specText }
  const { plan, packages } = await planOnMirror(workspace, old.folder, folder, specs)
  const renamed = packages.find((pkg) => pkg.folder === folder) as Package

  const references: Change[] = []
  const notes = [`The package is now ${renamed.name}, with the row id ${renamed.rowId}.`]
  if (renamed.name !== old.name) {
    references.push(...redirectReleases(root, old.name, renamed.name))
    const summary = `Renamed from ${old.name}. Remove that package before you add this one; your settings carry over.`
    if (version !== UNRELEASED)
      references.push(newChangeset(root, `rename-${folder}`, { [renamed.name]: 'minor' }, summary))
    notes.push(
      ...dependentsOf(workspace, old).map((other) => `packages/${other} depends on ${old.name}. Give it the new name.`),
    )
  }
  const changes = [...move, ...plan.changes, ...withFirstChangesetRenamed(root, references, old.folder, folder)]
  return { plan: { ...plan, changes }, notes }
}

/** The changeset that `generate` wrote is named after the folder, so it follows the folder. */
function withFirstChangesetRenamed(root: string, changes: readonly Change[], from: string, to: string): Change[] {
  const path = `.changeset/add-${from}.md`
  if (!existsSync(join(root, path))) return [...changes]
  const edit = changes.find((change) => change.path === path)
  const content = edit && 'content' in edit ? edit.content : (readText(join(root, path)) ?? '')
  const renamed: Change = { action: 'create', path: freeChangesetPath(root, `add-${to}`), content }
  return [...changes.filter((change) => change !== edit), { action: 'remove', path }, renamed]
}
