import { posix } from 'node:path'
import type { Package } from '../package.ts'
import { type Manifest, manifestIn } from './manifest.ts'
import { digest, readLedger } from './owned-files.ts'
import { type Repository, webUrlOf } from './repository.ts'

/** Sites whose pages for a folder and for issues have GitHub's addresses. */
const KNOWN_SITE = /^https:\/\/(github|gitlab)\.com\//

interface Inherited {
  readonly keys: Manifest
  /** For the ledger, which tells an inherited value from one that the author has set since. */
  readonly digests: Record<string, string>
}

/**
 * The keys of package.json that say where a package comes from. They follow the root's, except where the author has set
 * their own. The remote only fills a gap, and what it gave then stays, so that a fork changes nothing.
 */
export function inheritedKeys(pkg: Package, existing: Manifest, remote: Repository | undefined): Inherited {
  const root = manifestIn(pkg.workspace.root)
  const ledger = readLedger(pkg.dir)
  const { keys, digests }: Inherited = { keys: {}, digests: {} }
  const inherit = (key: string, value: unknown): void => {
    const entry = `package.json#${key}`
    const isOwn = existing[key] !== undefined && digestOf(existing[key]) !== ledger[entry]
    keys[key] = isOwn ? existing[key] : value
    if (value !== undefined && digestOf(keys[key]) === digestOf(value)) digests[entry] = digestOf(value)
  }

  const folder = `packages/${pkg.folder}`
  inherit('repository', within(root.repository, folder) ?? existing.repository ?? within(remote, folder))
  const { web, directory } = partsOf(keys.repository)
  const isKnown = KNOWN_SITE.test(web ?? '')
  inherit('author', root.author)
  inherit('homepage', root.homepage ?? (isKnown ? `${web}/${posix.join('tree/HEAD', directory)}#readme` : web))
  inherit('bugs', root.bugs ?? (isKnown ? { url: `${web}/issues` } : undefined))
  return { keys, digests }
}

function digestOf(value: unknown): string {
  return digest(JSON.stringify(value))
}

/** npm takes a repository as an address or as an object. */
function partsOf(repository: unknown): { web: string | undefined; directory: string } {
  const { url, directory = '' } = (
    typeof repository === 'string' ? { url: repository } : (repository ?? {})
  ) as Partial<Repository>
  return { web: webUrlOf(String(url)), directory: String(directory) }
}

function within(repository: unknown, folder: string): Repository | undefined {
  const { web, directory } = partsOf(repository)
  return web ? { type: 'git', url: `git+${web}.git`, directory: posix.join(directory, folder) } : undefined
}
