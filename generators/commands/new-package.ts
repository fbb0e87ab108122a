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
  const finish = (): Promise<void> => finishNewPackage(workspace, folder, flags)
  return { root: workspace.root, plan, isDryRun: Boolean(flags['dry-run']), finish }
}

async function finishNewPackage(workspace: Workspace, folder: string, flags: Answers): Promise<void> {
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
