import { parseFlags } from '../../generators/flags.ts'
import { currentFolder, findWorkspace, packageFolders, resolveFolder } from '../../generators/workspace.ts'
import { buildPackages } from './build.ts'

export async function main(args: string[]): Promise<void> {
  const { positionals } = parseFlags(args, 'pnpm build [package]...', {}, Infinity)
  const workspace = findWorkspace()
  const here = currentFolder(workspace)
  const named = positionals.map((name) => resolveFolder(workspace, name))
  const folders = named.length > 0 ? named : here ? [here] : packageFolders(workspace)
  const built = await buildPackages(workspace, folders)
  console.log(
    `${built.length} built, ${folders.length - built.length} unchanged${built.length > 0 ? `: ${built.join(', ')}` : '.'}`,
  )
}
