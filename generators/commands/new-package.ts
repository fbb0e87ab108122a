import type { Prepared } from '../generator.ts'
import type { Plan } from '../plan/plan.ts'
import type { Workspace } from '../workspace.ts'
import type { Answers } from './ask.ts'

export const NEW_PACKAGE_FLAGS = {
  yes: { type: 'boolean', short: 'y' },
  'dry-run': { type: 'boolean' },
  'no-install': { type: 'boolean' },
} as const

/** The last step of every generator that makes a package. */
export function newPackage(workspace: Workspace, folder: string, plan: Plan, flags: Answers): Prepared {
  const message = `
Next:
  edit packages/${folder}/tool.yml, then run: pnpm generate sync
  pnpm -C packages/${folder} test
  pnpm try ${folder} '<json arguments>'    (pnpm dev does so on each save)`
  const afterwards = { install: !flags['no-install'], message }
  return { root: workspace.root, plan, isDryRun: Boolean(flags['dry-run']), afterwards }
}
