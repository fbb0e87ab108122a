import { mapOrReportAll } from '../kit-error.ts'
import { readPackage } from '../package.ts'
import { type Workspace, packageFolders } from '../workspace.ts'
import { type PlanOptions, planPackage } from './package-plan.ts'
import { type Plan, mergePlans } from './plan.ts'
import { checkRowIdsDiffer } from './row-id.ts'

/** One plan for the whole workspace, so that one bad spec means that nothing is written. */
export async function planSync(workspace: Workspace, options?: PlanOptions): Promise<Plan> {
  const packages = await mapOrReportAll(packageFolders(workspace), (folder) => readPackage(workspace, folder))
  checkRowIdsDiffer(packages)
  return mergePlans(await mapOrReportAll(packages, async (pkg) => planPackage(pkg, options)))
}
