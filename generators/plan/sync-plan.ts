import { redirectChangesets } from '../changesets.ts'
import { mapOrReportAll } from '../kit-error.ts'
import { type Package, readPackages } from '../package.ts'
import { type Workspace, packageFolders } from '../workspace.ts'
import { manifestIn } from './manifest.ts'
import { type PlanOptions, planPackage } from './package-plan.ts'
import { type Change, type Plan, mergePlans } from './plan.ts'
import { checkNamesDiffer, checkRowIdsDiffer } from './row-id.ts'

/** One plan for the whole workspace, so that one bad spec means that nothing is written. */
export async function planSync(workspace: Workspace, options?: PlanOptions): Promise<Plan> {
  const packages = await readPackages(workspace, packageFolders(workspace))
  checkRowIdsDiffer(packages)
  checkNamesDiffer(packages)
  const plans = await mapOrReportAll(packages, async (pkg) => planPackage(pkg, options))
  return mergePlans([...plans, { changes: changesetsOfRenamed(workspace, packages), keptEdits: [] }])
}

/** When `package` gives one a new name, its pending changesets follow. A release refuses one that names nobody. */
function changesetsOfRenamed({ root }: Workspace, packages: readonly Package[]): Change[] {
  const newNames = new Map<string, string>()
  for (const { dir, name, spec } of packages) {
    const oldName = spec.package && manifestIn(dir).name
    if (oldName && !packages.some((other) => other.name === oldName)) newNames.set(oldName, name)
  }
  return newNames.size > 0 ? redirectChangesets(root, newNames) : []
}
