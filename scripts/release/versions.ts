import { assembleReleasePlan } from '@changesets/assemble-release-plan'
import { readConfig } from '@changesets/config'
import { readPreState } from '@changesets/pre'
import { readChangesets } from '@changesets/read'
import type { ReleasePlan } from '@changesets/types'
import { getPackages } from '@manypkg/get-packages'
import { KitError } from '../../generators/kit-error.ts'
import { type Package, memberFolders } from '../../generators/package.ts'
import { applyPlan } from '../../generators/plan/apply.ts'
import { UNRELEASED, manifestIn } from '../../generators/plan/manifest.ts'
import type { Change } from '../../generators/plan/plan.ts'
import type { Workspace } from '../../generators/workspace.ts'
import type { Releasable } from './destination.ts'
import { type Digests, digestsOf, readReleased, recordChanges } from './digests.ts'
import { type Candidate, impliedChangesets } from './implied.ts'
import { kitIn } from './kit.ts'
import { versionChanges } from './version-changes.ts'

export interface PlannedVersion {
  readonly pkg: Releasable
  readonly from: string
  readonly to: string
  readonly notes: readonly string[]
  /** Its build differs from the last release's, and no changeset says why. */
  readonly hasUnreleasedChanges: boolean
}

export interface VersionPlan {
  /** Of the packages that are not private. */
  readonly versions: readonly PlannedVersion[]
  /** Writes versions and changelogs and removes the changesets, all as one plan. */
  apply(): Promise<void>
}

/** Works out every package's next version, and writes nothing. Those that are not private must be built. */
export async function planVersions(workspace: Workspace, packages: readonly Package[]): Promise<VersionPlan> {
  const released = readReleased(workspace)
  const candidateOf = (pkg: Releasable, members: string[], now: Digests): Candidate & { pkg: Releasable } => {
    const isPrivate = Boolean(manifestIn(pkg.dir).private)
    return { pkg, name: pkg.name, members, isPrivate, now, released: isPrivate ? undefined : released[pkg.name] }
  }
  const plugins = packages.map((pkg) => {
    const members = packages.filter(({ folder }) => memberFolders(pkg).includes(folder)).map(({ name }) => name)
    return candidateOf(pkg, members, digestsOf(pkg))
  })
  const { plan, changes } = await assemble(workspace, plugins).catch((cause: Error) => {
    throw new KitError(`${cause.message}\nFix that in .changeset/ and run this again.`, { cause })
  })

  const candidates = plugins.filter(({ isPrivate }) => !isPrivate)
  const kit = kitIn(workspace)
  // Only once a changeset has asked for it, so that a fork can release its own plugins.
  if (kit && (kit.name in released || plan.releases.some(({ name }) => name === kit.name)))
    candidates.push(candidateOf(kit, [], { version: manifestIn(kit.dir).version ?? UNRELEASED, shared: '', built: '' }))

  const record = { ...released }
  const versions = candidates.map(({ pkg, now, released: last }): PlannedVersion => {
    const release = plan.releases.find(({ name }) => name === pkg.name)
    const to = release?.newVersion ?? now.version
    if (to !== last?.version) record[pkg.name] = { ...now, version: to }
    const notes = plan.changesets.filter(({ id }) => release?.changesets.includes(id)).map(({ summary }) => summary)
    return { pkg, from: now.version, to, notes, hasUnreleasedChanges: to === last?.version && now.built !== last.built }
  })
  const apply = async (): Promise<void> =>
    applyPlan(workspace.root, { changes: [...(await changes()), ...recordChanges(workspace, record)], keptEdits: [] })
  return { versions, apply }
}

async function assemble(
  { root }: Workspace,
  candidates: readonly Candidate[],
): Promise<{ plan: ReleasePlan; changes(): Promise<Change[]> }> {
  const packages = await getPackages(root)
  const { config, errors } = await readConfig(root, packages)
  if (!config) throw new Error(errors.join('\n'))
  const written = await readChangesets(root)
  const changesets = [...written, ...impliedChangesets(candidates, written)]
  const plan = assembleReleasePlan(changesets, packages, config, await readPreState(root))
  return { plan, changes: () => versionChanges(plan, packages, config) }
}
