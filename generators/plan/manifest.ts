import { join } from 'node:path'
import { isRecord } from '../../runtime/core/schema.ts'
import { HOST_ENGINE_RANGE, HOST_PEERS, PLUGIN_NODE_RANGE } from '../../runtime/host/versions.ts'
import { readJson } from '../files.ts'
import type { Package } from '../package.ts'

type Table = Record<string, string>

/** The version of a package until its first release. */
export const UNRELEASED = '0.0.0'

export interface Manifest {
  name?: string
  version?: string
  private?: boolean
  license?: string
  keywords?: string[]
  icon?: string
  exports?: Table
  files?: string[]
  scripts?: Table
  engines?: Table
  publishConfig?: Table
  dependencies?: Table
  optionalDependencies?: Table
  devDependencies?: Table
  peerDependencies?: Table
  peerDependenciesMeta?: Record<string, object>
  [key: string]: unknown
}

/** The package.json in this folder. Where there is none, it is empty. */
export function manifestIn(dir: string): Manifest {
  return readJson<Manifest>(join(dir, 'package.json')) ?? {}
}

/** The kit's keys laid over the author's. The version, dependencies and all other keys stay as they are. */
export function mergeManifest(pkg: Package, existing: Manifest): Manifest {
  const union = (ours: string[], theirs: string[] = []): string[] => [...new Set([...theirs, ...ours])]
  const icon = `./${pkg.listing.icon}`
  const lastIcon = existing.exports?.['./icon']
  const hasOwnIcon = existing.icon !== undefined && existing.icon !== lastIcon && !pkg.spec.icon
  const files = existing.files?.filter((file) => lastIcon === icon || `./${file}` !== lastIcon)
  // The browser half comes and goes with the spec, so its two entries are never the author's.
  const { './client': _clientExport, ...ownExports } = isRecord(existing.exports) ? existing.exports : {}
  const { client: _client, ...ownHostKeys } = isRecord(existing.dsh) ? existing.dsh : {}
  return {
    ...existing,
    name: pkg.name,
    version: existing.version ?? UNRELEASED,
    description: pkg.spec.description,
    keywords: union(['dsh', 'dsh-plugin'], existing.keywords),
    license: existing.license ?? pkg.workspace.license,
    // Some hosts read the icon from here, and later ones from the export too.
    icon: hasOwnIcon ? existing.icon : icon,
    type: 'module',
    // Without the last export the host silently fails to serve a client bundle.
    exports: {
      ...ownExports,
      '.': './lib/index.js',
      ...pkg.manifest?.exports,
      './icon': icon,
      './locale/*.json': './locale/*.json',
      './package.json': './package.json',
    },
    files: union(
      [
        'lib',
        'cordis.patch.yml',
        'locale',
        'CHANGELOG.md',
        pkg.listing.icon,
        ...(pkg.chineseReadme ? [pkg.chineseReadme] : []),
      ],
      files,
    ),
    scripts: { ...existing.scripts, build: 'dsh-kit build', test: 'dsh-kit test' },
    dsh: { ...ownHostKeys, bundle: { patch: './cordis.patch.yml' }, ...pkg.manifest?.dsh },
    engines: { ...existing.engines, node: PLUGIN_NODE_RANGE, dsh: HOST_ENGINE_RANGE },
    peerDependencies: { ...existing.peerDependencies, ...HOST_PEERS },
    // The host provides its own packages. Optional, so that no package manager installs a second copy.
    peerDependenciesMeta: {
      ...existing.peerDependenciesMeta,
      ...Object.fromEntries(Object.keys(HOST_PEERS).map((peer) => [peer, { optional: true }])),
    },
    publishConfig: { access: 'public', ...existing.publishConfig },
  }
}
