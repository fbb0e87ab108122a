import { parseFlags } from '../flags.ts'
import type { Prepared } from '../generator.ts'
import { folderNameProblem } from '../names.ts'
import { planRename } from '../plan/rename-plan.ts'
import { findWorkspace } from '../workspace.ts'
import { Interview } from './ask.ts'
import { NEW_PACKAGE_FLAGS } from './new-package.ts'
import { packageQuestion, relocated } from './relocation.ts'

const USAGE = 'pnpm generate rename <package> <name> [--yes] [--dry-run] [--no-install]'

export async function prepare(args: string[]): Promise<Prepared> {
  const { values, positionals } = parseFlags(args, USAGE, NEW_PACKAGE_FLAGS, 2)
  const workspace = findWorkspace()
  const interview = new Interview({ ...values, package: positionals[0], name: positionals[1] })
  const answers = await interview.ask([
    packageQuestion(workspace, 'Package to rename'),
    { flag: 'name', positional: true, message: 'Its new name, such as my-tool', problem: folderNameProblem },
  ])
  interview.printEquivalent('pnpm generate rename')
  return relocated(workspace, await planRename(workspace, String(answers.package), String(answers.name)), values)
}
