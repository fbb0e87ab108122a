// Removes a package, with everything that refers to it.
import { existsSync } from 'node:fs'
import { newChangeset } from '../changesets.ts'
import { KitError } from '../kit-error.ts'
import { type Workspace, packageDir } from '../workspace.ts'
import { bundleSpecs } from './bundles.ts'
import { UNRELEASED } from './manifest.ts'
import { writeChange } from './owned-files.ts'
import { type Relocation, dependentsOf, findKnown, planOnMirror, redirectReleases, versionIn } from './relocation.ts'

const BIN = '.dsh-kit-removed'

export async function planRemoval(workspace: Workspace, given: string): Promise<Relocation> {
  const { root } = workspace
  const old = await findKnown(workspace, given, { mayBeBroken: true })
  const dependents = dependentsOf(workspace, old).map((folder) => `packages/${folder}`)
  if (dependents.length > 0)
    throw new KitError(`${old.name} is a dependency of ${dependents.join(', ')}. Remove it from there first.`)

  const specs = bundleSpecs(workspace, old.folder)
  const { plan, packages } = await planOnMirror(workspace, old.folder, undefined, specs)
  const changes = [...plan.changes, ...redirectReleases(root, old.name, undefined)]
  const bumps = packages.flatMap(({ folder, name }) => {
    const version = versionIn(packageDir(workspace, folder))
    return folder in specs && version !== UNRELEASED ? [[name, version.startsWith('0.') ? 'minor' : 'major']] : []
  })
  if (bumps.length > 0)
    changes.push(newChangeset(root, `remove-${old.folder}`, Object.fromEntries(bumps), `No longer holds ${old.name}.`))
  if (!existsSync(packageDir(workspace, old.folder))) return { plan: { ...plan, changes }, notes: [] }

  // The folder may hold work that git does not have.
  const kept = `${BIN}/${old.folder}-${Date.now()}`
  changes.push(...writeChange(root, `${BIN}/.gitignore`, '*\n'), {
    action: 'move',
    path: `packages/${old.folder}`,
    to: kept,
  })
  return {
    plan: { ...plan, changes },
    notes: [`Its files are in ${kept}, which git ignores. Delete that when you like.`],
  }
}
