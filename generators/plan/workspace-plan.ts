// The files at the root of an author's workspace: what `init` writes, and what `sync` keeps current.
import { join } from 'node:path'
import { jsonText, kitFile, readJson, readText } from '../files.ts'
import { KitError } from '../kit-error.ts'
import { render } from '../render/template.ts'
import type { Workspace } from '../workspace.ts'
import type { Manifest } from './manifest.ts'
import { LEDGER, digest, planOwnedFiles, readLedger, writeChange } from './owned-files.ts'
import type { Change, Plan } from './plan.ts'
import { WRITTEN_WITHOUT_LEDGER, followsKit, pnpmSettings, withKitEntries } from './root-entries.ts'

type Files = Record<string, string>
type RootManifest = Manifest & { dshKit?: { ownFiles?: unknown } }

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
