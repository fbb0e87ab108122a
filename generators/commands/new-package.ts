import { applyPlan } from '../plan/apply.ts'
import { type Plan, describePlan } from '../plan/plan.ts'
import type { Workspace } from '../workspace.ts'
import type { Answers } from './ask.ts'

export const NEW_PACKAGE_FLAGS = {
  yes: { type: 'boolean', short: 'y' },
  'dry-run': { type: 'boolean' },
  'no-install': { type: 'boolean' },
} as const

/** The last step of every generator that makes a package. */
export async function writeNewPackage(workspace: Workspace, folder: string, plan: Plan, flags: Answers): Promise<void> {
  if (flags['dry-run']) return console.log(`${describePlan(plan)}\nDry run: nothing was written.`)
  applyPlan(workspace.root, plan)
  console.log(describePlan(plan))
  if (!flags['no-install']) {
    const { run } = await import('../programs.ts')
    console.log('Installing dependencies…')
    const remedy = `packages/${folder} is written; run pnpm install to finish.`
    await run('pnpm', ['install', '--no-frozen-lockfile', '--prefer-offline'], workspace.root, { remedy })
  }
  console.log(`
Next:
  edit packages/${folder}/tool.yml, then run: pnpm generate sync
  pnpm -C packages/${folder} test
  pnpm try ${folder} '<json arguments>'`)
}
