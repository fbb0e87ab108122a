import { KitError, mapOrReportAll } from '../../generators/kit-error.ts'
import { type Workspace, packageDir } from '../../generators/workspace.ts'
import { BuildCache } from './cache.ts'

/** Builds those of the packages whose inputs changed, and returns their folders. */
export async function buildPackages(workspace: Workspace, folders: readonly string[]): Promise<string[]> {
  const cache = new BuildCache(workspace)
  const stale = folders.filter((folder) => !cache.isFresh(packageDir(workspace, folder)))
  if (stale.length === 0) return []

  // Loaded only now, so that a build with nothing to do costs little more than Node's start-up.
  const [{ readPackage }, { planPackage }, { describePlan }, { bundle }, { checkManifest }, { checkTypes }] =
    await Promise.all([
      import('../../generators/package.ts'),
      import('../../generators/plan/package-plan.ts'),
      import('../../generators/plan/plan.ts'),
      import('./bundle.ts'),
      import('./check-manifest.ts'),
      import('./check-types.ts'),
    ])
  const packages = await mapOrReportAll(stale, async (folder) => {
    const pkg = await readPackage(workspace, folder)
    const plan = planPackage(pkg)
    if (plan.changes.length > 0)
      throw new KitError(
        `packages/${folder} is out of step with its tool.yml. Run: pnpm generate sync\n${describePlan(plan)}`,
      )
    checkManifest(pkg)
    return pkg
  })
  await checkTypes(workspace, packages)
  await mapOrReportAll(packages, async (pkg) => cache.record(pkg.dir, await bundle(pkg)))
  return stale
}
