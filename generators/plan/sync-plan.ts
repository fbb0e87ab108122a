import { join } from 'node:path'
import { renameInChangesets } from '../changesets.ts'
import { readJson } from '../files.ts'
import { mapOrReportAll } from '../kit-error.ts'
import { type Package, readPackage } from '../package.ts'
import { type Workspace, packageFolders } from '../workspace.ts'
import type { Manifest } from './manifest.ts'
import { type PlanOptions, planPackage } from './package-plan.ts'
import { type Change, type Plan, mergePlans } from './plan.ts'
import { checkNamesDiffer, checkRowIdsDiffer } from './row-id.ts'

/** One plan for the whole workspace, so that one bad spec means that nothing is written. */
export async function planSync(workspace: Workspace, options?: PlanOptions): Promise<Plan> {
  const packages = await mapOrReportAll(packageFolders(workspace), (folder) => readPackage(workspace, folder))
  checkRowIdsDiffer(packages)
  checkNamesDiffer(packages)
  const plans = await mapOrReportAll(packages, async (pkg) => planPackage(pkg, options))
  return mergePlans([...plans, { changes: changesetsOfRenamed(workspace, packages), keptEdits: [] }])
}

/** When `package` gives one a new name, its pending changesets follow. A release refuses one that names nobody. */
function changesetsOfRenamed({ root }: Workspace, packages: readonly Package[]): Change[] {
  const newNames = new Map<string, string>()
  for (const { dir, name, spec } of packages) {
    const oldName = spec.package && readJson<Manifest>(join(dir, 'package.json'))?.name
    if (oldName && !packages.some((other) => other.name === oldName)) newNames.set(oldName, name)
  }
  return newNames.size > 0 ? renameInChangesets(root, newNames) : []
}
