import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { KIT_ROOT } from '../generators/files.ts'
import { binOf, runVisibly } from '../generators/programs.ts'
import { currentFolder, findWorkspace, packageFolders } from '../generators/workspace.ts'
import { buildPackages } from './build/build.ts'

/** Example tests call the built plugin, which is what users get. Other arguments go to vitest. */
export async function main(args: string[]): Promise<void> {
  const workspace = findWorkspace()
  const { root } = workspace
  const only = currentFolder(workspace)
  const folders = only ? [only] : packageFolders(workspace)
  await buildPackages(workspace, folders)
  const config = existsSync(join(root, 'vitest.config.ts'))
    ? []
    : ['--config', join(KIT_ROOT, 'scripts/vitest.config.js')]
  const scope = only ? ['--dir', `packages/${only}`] : folders.length === 0 ? ['--passWithNoTests'] : []
  process.exitCode = await runVisibly(
    binOf(root, 'vitest'),
    ['run', '--root', root, ...config, ...scope, ...args],
    root,
  )
}
