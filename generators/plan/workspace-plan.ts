// The files at the root of an author's workspace: what `init` writes, and what `sync` keeps current.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse, parseDocument } from 'yaml'
import { isHostPackage } from '../../runtime/host/versions.ts'
import { KIT_ROOT, jsonText, kitManifest, readJson, readText } from '../files.ts'
import { KitError } from '../kit-error.ts'
import { render } from '../render/template.ts'
import type { Workspace } from '../workspace.ts'
import type { Manifest } from './manifest.ts'
import { LEDGER, digest, planOwnedFiles, readLedger, writeChange } from './owned-files.ts'
import type { Change, Plan } from './plan.ts'

type Files = Record<string, string>
type RootManifest = Manifest & { dshKit?: { ownFiles?: unknown } }

const TOOLS = ['@changesets/cli', '@types/node', 'oxlint', 'plop', 'typescript', 'vitest']
const COMMANDS = ['generate', 'build', 'test', 'typecheck', 'try', 'dev', 'use', 'demo', 'release']

/** The digests of files that the kit wrote before it kept a ledger at the root. They are not hand edits. */
const WRITTEN_WITHOUT_LEDGER = new Set([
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

const kitFile = (path: string): string => readFileSync(join(KIT_ROOT, path), 'utf8')
const copied = (...paths: string[]): Files => Object.fromEntries(paths.map((path) => [path, kitFile(path)]))

/** The kit's, as a package's emitted files are: a hand edit is reported, and kept until --force. */
function emittedFiles(workspace?: Workspace): Files {
  return {
    ...copied('scripts/kit', 'scripts/kit.mjs', '.github/workflows/ci.yml'),
    '.ci/run': render('workspace/ci', {}, workspace),
  }
}

/** Authors are meant to edit these. Each follows the kit until its author changes or deletes it. */
function starterFiles(scope: string, workspace?: Workspace): Files {
  const fromTemplate = (name: string): string => render(`workspace/${name}`, { scope }, workspace)
  return {
    ...copied('.changeset/config.json', '.oxlintrc.json'),
    'tsconfig.json': jsonText({
      extends: 'dsh-kit/tsconfig.base.json',
      files: [],
      include: ['packages/*/src', 'generators', 'plopfile.ts'],
      exclude: ['**/*.test.ts'],
    }),
    '.gitattributes': fromTemplate('gitattributes'),
    '.gitignore': fromTemplate('gitignore'),
    'plopfile.ts': fromTemplate('plopfile.ts'),
    'AGENTS.md': fromTemplate('AGENTS.md'),
    'README.md': fromTemplate('README.md'),
  }
}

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

/** A new workspace, which installs the kit from the tarball that it holds. */
export function planWorkspace(scope: string, kit: { file: string; content: Uint8Array }): Plan {
  const ledger: Record<string, unknown> = {}
  const manifest = jsonText({
    name: `${scope.slice(1)}-workspace`,
    private: true,
    license: 'MIT',
    type: 'module',
    dshKit: { scope },
    scripts: {},
    devDependencies: { '@dsh-kit/runtime': 'link:node_modules/dsh-kit/runtime', 'dsh-kit': `file:vendor/${kit.file}` },
  })
  const shared = withKitEntries({ 'package.json': manifest, 'pnpm-workspace.yaml': pnpmSettings() }, ledger)
  const [emitted, starters] = [emittedFiles(), starterFiles(scope)]
  for (const [path, text] of Object.entries(starters)) ledger[`${path}#starter`] = digest(text)
  const digests = Object.entries(emitted).map(([path, text]) => [path, digest(text)])
  const files = {
    ...emitted,
    ...starters,
    ...shared,
    [LEDGER]: jsonText({ ...ledger, ...Object.fromEntries(digests.toSorted()) }),
    [`vendor/${kit.file}`]: kit.content,
  }
  return {
    changes: Object.entries(files).map(([path, content]) => ({ action: 'create', path, content })),
    keptEdits: [],
  }
}

/** Brings the root files in step with the installed kit. Only a workspace that `init` made has any. */
export function planRootFiles(workspace: Workspace, force: boolean): Plan {
  const { root, scope } = workspace
  const manifest = readJson<RootManifest>(join(root, 'package.json')) ?? {}
  if (manifest.name === 'dsh-kit' || !manifest.devDependencies?.['dsh-kit']) return { changes: [], keptEdits: [] }

  const ledger = readLedger(root)
  const parts = Object.fromEntries(Object.entries(ledger).filter(([entry]) => entry.includes('#')))
  const textAt = (path: string): string => readText(join(root, path)) ?? ''
  const shared = withKitEntries(
    { 'package.json': textAt('package.json'), 'pnpm-workspace.yaml': textAt('pnpm-workspace.yaml') },
    parts,
  )
  const changes: Change[] = Object.entries(shared).flatMap(([path, text]) => writeChange(root, path, text))

  for (const [path, text] of Object.entries(starterFiles(scope, workspace))) {
    const current = readText(join(root, path))
    if (followsKit(current, text, parts, `${path}#starter`)) changes.push(...writeChange(root, path, text))
  }

  const emitted = emittedFiles(workspace)
  for (const path of Object.keys(emitted)) {
    if (WRITTEN_WITHOUT_LEDGER.has(digest(textAt(path)))) ledger[path] = digest(textAt(path))
  }
  for (const path of ownFilesOf(manifest, emitted)) {
    delete emitted[path]
    delete ledger[path]
  }
  const owned = planOwnedFiles(root, '.', emitted, force, parts, ledger)
  return { changes: [...changes, ...owned.changes], keptEdits: owned.keptEdits }
}

/** The emitted files that the author has taken over. */
function ownFilesOf({ dshKit }: RootManifest, emitted: Files): string[] {
  const { ownFiles = [] } = dshKit ?? {}
  if (Array.isArray(ownFiles) && ownFiles.every((path) => Object.hasOwn(emitted, path))) return ownFiles
  throw new KitError(`package.json: dshKit.ownFiles must be a list of some of: ${Object.keys(emitted).join(', ')}.`)
}

/** Whether a starter or an entry is still as the kit left it, or is new. If so, the ledger gets the digest of `wanted`. */
function followsKit(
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
function withKitEntries(
  texts: Record<keyof ReturnType<typeof sharedTables>, string>,
  ledger: Record<string, unknown>,
): Files {
  const files: Files = { ...texts }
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
function pnpmSettings(): string {
  const settings = parseDocument(kitFile('pnpm-workspace.yaml'))
  settings.set('packages', ['packages/*'])
  settings.delete('packageExtensions')
  settings.deleteIn(['overrides', 'dsh-kit'])
  return settings.toString()
}
