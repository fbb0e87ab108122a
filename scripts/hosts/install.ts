import { hash } from 'node:crypto'
import { existsSync, realpathSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { jsonText } from '../../generators/files.ts'
import { run } from '../../generators/programs.ts'
import { writeFiles } from '../../runtime/harness/folder.ts'
import { TESTED_HOST } from '../../runtime/host/versions.ts'
import { LATER_HOSTS, type PackageSet, TESTED_HOSTS } from './table.ts'

export interface InstalledHost {
  readonly name: string
  /** Where a later host's packages resolve from. The workspace's own dsh needs none. */
  readonly folder?: string
}

/** Peers are listed in the table, because their ranges would bring in other versions. */
const PNPM_SETTINGS = { nodeLinker: 'hoisted', autoInstallPeers: false, ignoreScripts: true, updateNotifier: false }

/** Installs each of these hosts that the workspace does not have yet. */
export async function installHosts(root: string, names: readonly string[] = TESTED_HOSTS): Promise<InstalledHost[]> {
  const hosts: InstalledHost[] = []
  for (const name of names) {
    const packages = LATER_HOSTS[name]
    hosts.push(packages ? { name, folder: await install(root, name, packages) } : { name })
  }
  return hosts
}

async function install(root: string, name: string, packages: PackageSet): Promise<string> {
  const versions = Object.entries(packages).flatMap(([version, names]) =>
    names.map((short) => [`@deepseek-ai/${short}`, version]),
  )
  const manifest = jsonText({ private: true, dependencies: Object.fromEntries(versions) })
  const cache = join(realpathSync(join(root, 'node_modules')), '.cache/dsh-kit/hosts')
  const folder = join(cache, `${name}-${hash('sha1', manifest).slice(0, 8)}`)
  const stamp = join(folder, 'installed')
  if (existsSync(stamp)) return folder

  console.error(`Installing the tool pipeline of dsh ${name}, once, to test on it`)
  writeFiles(folder, { 'package.json': manifest, 'pnpm-workspace.yaml': jsonText(PNPM_SETTINGS) })
  await run('pnpm', ['install', '--prefer-offline', '--no-frozen-lockfile'], folder, {
    remedy: `Check the connection to your registry. This needs no download: pnpm test --host ${TESTED_HOST}`,
  })
  writeFileSync(stamp, '')
  return folder
}
