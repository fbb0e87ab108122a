import { parseFlags } from '../../generators/flags.ts'
import {
  type Workspace,
  currentFolder,
  findWorkspace,
  packageFolders,
  resolveFolder,
} from '../../generators/workspace.ts'
import { buildPackages } from './build.ts'

export async function main(args: string[]): Promise<void> {
  const { positionals } = parseFlags(args, 'pnpm build [package]...', {}, Infinity)
  const workspace = findWorkspace()
  const folders = chosenFolders(workspace, positionals)
  const built = await buildPackages(workspace, folders)
  const counts = `${built.length} built, ${folders.length - built.length} unchanged`
  console.log(built.length > 0 ? `${counts}: ${built.join(', ')}` : `${counts}.`)
}

function chosenFolders(workspace: Workspace, names: readonly string[]): string[] {
  if (names.length > 0) return [...new Set(names.map((name) => resolveFolder(workspace, name)))]
  const here = currentFolder(workspace)
  return here ? [here] : packageFolders(workspace)
}
