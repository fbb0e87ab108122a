import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse, parseDocument } from 'yaml'
import { isHostPackage } from '../../runtime/host/versions.ts'
import { KIT_ROOT, jsonText, kitManifest } from '../files.ts'
import { render } from '../render/template.ts'
import type { Manifest } from './manifest.ts'
import type { Plan } from './plan.ts'

/** The same in an author's workspace as in the kit's own. */
const COPIED = [
  'scripts/kit',
  'scripts/kit.mjs',
  '.changeset/config.json',
  '.oxlintrc.json',
  '.github/workflows/ci.yml',
]
const TOOLS = ['@types/node', 'oxlint', 'plop', 'typescript', 'vitest']

const kitFile = (path: string): string => readFileSync(join(KIT_ROOT, path), 'utf8')

/** A new workspace, which installs the kit from the tarball that it holds. */
export function planWorkspace(scope: string, kit: { file: string; content: Uint8Array }): Plan {
  const files: Record<string, string | Uint8Array> = {
    ...Object.fromEntries(COPIED.map((path) => [path, kitFile(path)])),
    'package.json': jsonText(manifest(scope, kit.file)),
    'pnpm-workspace.yaml': pnpmSettings(),
    'tsconfig.json': jsonText({
      extends: 'dsh-kit/tsconfig.base.json',
      files: [],
      include: ['packages/*/src'],
      exclude: ['**/*.test.ts'],
    }),
    '.gitattributes': render('workspace/gitattributes', {}),
    '.gitignore': render('workspace/gitignore', {}),
    '.ci/run': render('workspace/ci', {}),
    'plopfile.ts': render('workspace/plopfile.ts', {}),
    'README.md': render('workspace/README.md', { scope }),
    [`vendor/${kit.file}`]: kit.content,
  }
  return {
    changes: Object.entries(files).map(([path, content]) => ({ action: 'create', path, content })),
    keptEdits: [],
  }
}

function manifest(scope: string, kitTarball: string): Manifest {
  const kit = kitManifest()
  const versions = { ...kit.dependencies, ...kit.devDependencies }
  const commands = ['generate', 'build', 'test', 'typecheck', 'try', 'demo', 'release']
  return {
    name: `${scope.slice(1)}-workspace`,
    private: true,
    license: 'MIT',
    type: 'module',
    engines: { node: kit.engines.node },
    // Packing the kit drops its packageManager, and keeps this.
    packageManager: `pnpm@${kit.engines.pnpm.replace('>=', '')}`,
    dshKit: { scope },
    scripts: {
      ...Object.fromEntries(commands.map((command) => [command, `dsh-kit ${command}`])),
      changeset: 'changeset',
      lint: 'oxlint --deny-warnings',
    },
    devDependencies: {
      ...Object.fromEntries(['@changesets/cli', ...TOOLS].map((tool) => [tool, versions[tool]])),
      ...hostPackages(),
      '@dsh-kit/runtime': 'link:node_modules/dsh-kit/runtime',
      'dsh-kit': `file:vendor/${kitTarball}`,
    },
  }
}

/** The host packages that the kit imports, at the versions that it is tested on. */
function hostPackages(): Record<string, string> {
  const { dependencies } = parse(kitFile('pnpm-workspace.yaml')).packageExtensions['dsh-kit']
  return Object.fromEntries(Object.entries<string>(dependencies).filter(([name]) => isHostPackage(name)))
}

/** The kit's own settings, which make dsh boot, without its links to itself. */
function pnpmSettings(): string {
  const settings = parseDocument(kitFile('pnpm-workspace.yaml'))
  settings.set('packages', ['packages/*'])
  settings.delete('packageExtensions')
  settings.deleteIn(['overrides', 'dsh-kit'])
  return settings.toString()
}
