import { parseFlags } from '../flags.ts'
import type { Prepared } from '../generator.ts'
import { planRemoval } from '../plan/removal-plan.ts'
import { findWorkspace } from '../workspace.ts'
import { Interview } from './ask.ts'
import { NEW_PACKAGE_FLAGS } from './new-package.ts'
import { packageQuestion, relocated } from './relocation.ts'

const USAGE = 'pnpm generate remove <package> [--yes] [--dry-run] [--no-install]'

export async function prepare(args: string[]): Promise<Prepared> {
  const { values, positionals } = parseFlags(args, USAGE, NEW_PACKAGE_FLAGS, 1)
  const workspace = findWorkspace()
  const interview = new Interview({ ...values, package: positionals[0] })
  const answers = await interview.ask([packageQuestion(workspace, 'Package to remove')])
  interview.printEquivalent('pnpm generate remove')
  return relocated(workspace, await planRemoval(workspace, String(answers.package)), values)
}
