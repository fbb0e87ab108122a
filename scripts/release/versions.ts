import { applyReleasePlan } from '@changesets/apply-release-plan'
import { assembleReleasePlan } from '@changesets/assemble-release-plan'
import { readConfig } from '@changesets/config'
import { readPreState } from '@changesets/pre'
import { readChangesets } from '@changesets/read'
import { getPackages } from '@manypkg/get-packages'
import { KitError } from '../../generators/kit-error.ts'
import type { Package } from '../../generators/package.ts'
import type { Workspace } from '../../generators/workspace.ts'
import { digestsOf, readReleased, writeReleased } from './digests.ts'
import { type Candidate, impliedChangesets } from './implied.ts'

export interface PlannedVersion {
  readonly pkg: Package
  readonly from: string
  readonly to: string
  readonly notes: readonly string[]
  /** Its build differs from the last release's, and no changeset says why. */
  readonly hasUnreleasedChanges: boolean
}

export interface VersionPlan {
  readonly versions: readonly PlannedVersion[]
  /** Writes versions and changelogs, and removes the changesets. */
  apply(): Promise<void>
}

/** Works out every package's next version, and writes nothing. The packages must be built. */
export async function planVersions(workspace: Workspace, packages: readonly Package[]): Promise<VersionPlan> {
  const released = readReleased(workspace)
  const candidates = packages.map((pkg): Candidate & { pkg: Package } => {
    const { members: folders = [] } = pkg.spec as { members?: string[] }
    const members = packages.filter(({ folder }) => folders.includes(folder)).map(({ name }) => name)
    return { pkg, name: pkg.name, members, now: digestsOf(pkg), released: released[pkg.name] }
  })
  const { plan, apply } = await assemble(workspace, candidates).catch((cause: Error) => {
    throw new KitError(`${cause.message}\nFix that in .changeset/ and run this again.`, { cause })
  })

  const versions = candidates.map(({ pkg, now, released: last }): PlannedVersion => {
    const release = plan.releases.find(({ name }) => name === pkg.name)
    const to = release?.newVersion ?? now.version
    const notes = plan.changesets.filter(({ id }) => release?.changesets.includes(id)).map(({ summary }) => summary)
    return { pkg, from: now.version, to, notes, hasUnreleasedChanges: to === last?.version && now.built !== last.built }
  })
  return {
    versions,
    async apply() {
      await apply()
      const moved = packages
        .map((pkg) => [pkg.name, digestsOf(pkg)] as const)
        .filter(([name, { version }]) => version !== released[name]?.version)
      writeReleased(workspace, { ...released, ...Object.fromEntries(moved) })
    },
  }
}

async function assemble(
  { root }: Workspace,
  candidates: readonly Candidate[],
): Promise<{ plan: ReturnType<typeof assembleReleasePlan>; apply(): Promise<unknown> }> {
  const packages = await getPackages(root)
  const { config, errors } = await readConfig(root, packages)
  if (!config) throw new Error(errors.join('\n'))
  const written = await readChangesets(root)
  const plan = assembleReleasePlan(
    [...written, ...impliedChangesets(candidates, written)],
    packages,
    config,
    await readPreState(root),
  )
  return { plan, apply: () => applyReleasePlan(plan, packages, config, undefined, import.meta.dirname) }
}
