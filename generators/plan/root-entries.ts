// The kit's part of the root files that it shares with the author. Each entry follows the kit until they change it.
import { parse, parseDocument } from 'yaml'
import { isHostPackage } from '../../runtime/host/versions.ts'
import { jsonText, kitFile, kitManifest } from '../files.ts'
import { KitError } from '../kit-error.ts'
import { digest } from './owned-files.ts'

const TOOLS = ['@changesets/cli', '@types/node', 'oxlint', 'plop', 'typescript', 'vitest']
const COMMANDS = ['generate', 'build', 'test', 'typecheck', 'try', 'dev', 'use', 'demo', 'release']

/** The digests of the root files that kit 0.1.0 writes. It keeps no ledger, which would show that they are unedited. */
export const WRITTEN_WITHOUT_LEDGER = new Set([
  '11414d995fb72784',
  '57394cd6ce6fa0b1',
  'b76a73ddb88490e1',
  '1cbf7817250bb9f1',
  '0bbcd00b71cd55ea',
  '1f91dcfd5c7ba748',
  '0c2b385a7ee5c3cc',
  '8aecbd96b91c9b19',
  '12f4fe31cd979dfa',
])

/** The kit's entries in the two files that it shares with the author and with pnpm, by file and table. */
function sharedTables(): Record<'package.json' | 'pnpm-workspace.yaml', Record<string, Record<string, unknown>>> {
  const kit = kitManifest()
  const versions = { ...kit.dependencies, ...kit.devDependencies }
  const { allowBuilds, overrides, packageExtensions } = parse(kitFile('pnpm-workspace.yaml'))
  const { 'dsh-kit': _link, ...hostOverrides } = overrides
  const hostPackages = Object.entries(packageExtensions['dsh-kit'].dependencies).filter(([name]) => isHostPackage(name))
  return {
    'package.json': {
      // Packing the kit drops its packageManager, and keeps its engines.
      '': { packageManager: `pnpm@${kit.engines.pnpm.replace('>=', '')}` },
      engines: { node: kit.engines.node },
      scripts: {
        ...Object.fromEntries(COMMANDS.map((command) => [command, `dsh-kit ${command}`])),
        changeset: 'changeset',
        lint: 'oxlint --deny-warnings',
      },
      devDependencies: Object.fromEntries([...TOOLS.map((tool) => [tool, versions[tool]]), ...hostPackages]),
    },
    'pnpm-workspace.yaml': { allowBuilds, overrides: hostOverrides },
  }
}

/** Whether a starter or an entry is still as the kit left it, or is new. If so, the ledger gets the digest of `wanted`. */
export function followsKit(
  current: string | undefined,
  wanted: string,
  ledger: Record<string, unknown>,
  entry: string,
): boolean {
  const isKits =
    current === undefined
      ? ledger[entry] === undefined
      : [ledger[entry], digest(wanted)].includes(digest(current)) || WRITTEN_WITHOUT_LEDGER.has(digest(current))
  if (isKits) ledger[entry] = digest(wanted)
  return isKits
}

/** The two shared files, with each of the kit's entries set unless the author has changed it. JSON is read as YAML here. */
export function withKitEntries(
  texts: Record<keyof ReturnType<typeof sharedTables>, string>,
  ledger: Record<string, unknown>,
): Record<string, string> {
  const files: Record<string, string> = { ...texts }
  for (const [file, tables] of Object.entries(sharedTables())) {
    const document = parseDocument(files[file] ?? '')
    if (document.errors[0]) throw new KitError(`${file} cannot be read: ${document.errors[0].message}`)
    let isChanged = false
    for (const [table, entries] of Object.entries(tables)) {
      for (const [key, value] of Object.entries(entries)) {
        const path = [table, key].filter(Boolean)
        const [current, wanted] = [JSON.stringify(document.getIn(path)), JSON.stringify(value)]
        if (!followsKit(current, wanted, ledger, `${file}#${path.join('.')}`) || current === wanted) continue
        document.setIn(path, value)
        isChanged = true
      }
    }
    if (isChanged) files[file] = file.endsWith('.json') ? jsonText(document.toJS()) : document.toString()
  }
  return files
}

/** The kit's own settings, which make dsh boot, without its links to itself. */
export function pnpmSettings(): string {
  const settings = parseDocument(kitFile('pnpm-workspace.yaml'))
  settings.set('packages', ['packages/*'])
  settings.delete('packageExtensions')
  settings.deleteIn(['overrides', 'dsh-kit'])
  return settings.toString()
}
