import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { KitError } from '../generators/kit-error.ts'
import { binOf, runVisibly } from '../generators/programs.ts'
import { currentFolder, findWorkspace, packageFolders } from '../generators/workspace.ts'
import { buildPackages } from './build/build.ts'
import { type InstalledHost, installHosts } from './hosts/install.ts'
import { TESTED_HOSTS } from './hosts/table.ts'
import { type VitestRun, vitestFor } from './hosts/vitest.ts'

/** Example tests call the built plugin, which is what users get. Arguments other than `--host` go to vitest. */
export async function main(args: string[]): Promise<void> {
  const { names, rest } = takeHosts(args)
  const workspace = findWorkspace()
  const { root } = workspace
  const only = currentFolder(workspace)
  const folders = only ? [only] : packageFolders(workspace)
  await buildPackages(workspace, folders)
  const hosts = await installHosts(root, names)
  const ifEmpty = folders.length === 0 ? ['--passWithNoTests'] : []
  for (const vitest of plannedRuns(root, hosts, only)) {
    const exitCode = await runVisibly(binOf(root, 'vitest'), [...vitest.args, ...ifEmpty, ...rest], root, vitest.env)
    process.exitCode ||= exitCode
  }
}

/** A workspace's own config gets a run of its own, because a project cannot set reporters or coverage. */
function plannedRuns(root: string, hosts: readonly InstalledHost[], only: string | undefined): VitestRun[] {
  const ownConfig = join(root, 'vitest.config.ts')
  if (!existsSync(ownConfig)) return [vitestFor(root, { hosts, only })]
  const later = hosts.filter(({ folder }) => folder)
  const own = { args: ['run', '--root', root, ...(only ? ['--dir', `packages/${only}`] : [])], env: {} }
  return [
    ...(later.length < hosts.length ? [own] : []),
    ...(later.length > 0 ? [vitestFor(root, { hosts: later, only, extends: ownConfig })] : []),
  ]
}

function takeHosts(args: string[]): { names: readonly string[]; rest: string[] } {
  const { tokens } = parseArgs({ args, options: { host: { type: 'string' } }, strict: false, tokens: true })
  const flags = tokens.filter((token) => token.kind === 'option').filter(({ name }) => name === 'host')
  const names = [...new Set(flags.map(({ value = '' }) => value))]
  const unknown = names.find((name) => !TESTED_HOSTS.includes(name))
  if (unknown !== undefined) {
    throw new KitError(`There is no tested host "${unknown}". Give --host one of: ${TESTED_HOSTS.join(', ')}.`)
  }
  const taken = flags.flatMap(({ index, inlineValue }) => (inlineValue ? [index] : [index, index + 1]))
  return { names: names.length > 0 ? names : TESTED_HOSTS, rest: args.filter((_, index) => !taken.includes(index)) }
}
