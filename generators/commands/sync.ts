import { SWITCH, parseFlags } from '../flags.ts'
import type { Prepared } from '../generator.ts'
import { KitError } from '../kit-error.ts'
import { describePlan, mergePlans } from '../plan/plan.ts'
import { remoteRepository } from '../plan/repository.ts'
import { planSync } from '../plan/sync-plan.ts'
import { planRootFiles } from '../plan/workspace-plan.ts'
import { findWorkspace } from '../workspace.ts'

const USAGE = `pnpm generate sync [--check] [--dry-run] [--force]

  --check    write nothing, and fail when a package is out of step with its spec
  --dry-run  write nothing, and print the plan
  --force    overwrite hand edits of emitted files`

export async function prepare(args: string[]): Promise<Prepared> {
  const { values } = parseFlags(args, USAGE, { check: SWITCH, 'dry-run': SWITCH, force: SWITCH, yes: SWITCH }, 0)
  const workspace = findWorkspace()
  const remote = values.check ? undefined : remoteRepository(workspace.root)
  const rootFiles = planRootFiles(workspace, Boolean(values.force))
  const plan = mergePlans([rootFiles, await planSync(workspace, { force: values.force, remote })])
  if (plan.changes.length + plan.keptEdits.length === 0) console.log('Every package is in step with its spec.')
  else if (values.check)
    throw new KitError(`Out of step with tool.yml or with the kit. Run: pnpm generate sync\n${describePlan(plan)}`)
  const needsInstall = rootFiles.changes.some(({ path }) => ['package.json', 'pnpm-workspace.yaml'].includes(path))
  const afterwards = needsInstall
    ? { message: "The kit's dependencies may have changed. Run: pnpm install" }
    : undefined
  return { root: workspace.root, plan, isDryRun: Boolean(values['dry-run']), afterwards }
}
