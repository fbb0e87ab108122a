import { Listing } from './listing.ts'
import { batches, entryAt } from './paths.ts'
import { namesText } from './render/text.ts'
import type { Git } from './run/git.ts'

/** The arguments of a git command that lists paths. */
type PathQuery = readonly string[]

const NAMES = ['--name-only', '-z', '--no-renames', '--ignore-submodules=all']

/** The files of a revision that are not tracked files of the working tree. */
export function missingFrom(revision: string): PathQuery {
  return ['diff', ...NAMES, '--diff-filter=D', revision, '--']
}

export function writtenBetween(range: string): PathQuery {
  return ['diff', ...NAMES, '--diff-filter=d', range, '--']
}

export function addedByCommits(range: string): PathQuery {
  return ['log', '--format=', ...NAMES, '--diff-filter=A', range, '--']
}

export interface Writes {
  /** Every path that the command may create. */
  readonly possible: readonly PathQuery[]
  /** Narrows those down. It costs more, so it runs only when something is in the way. */
  readonly actual?: readonly PathQuery[]
  /** Set when the command saves a file that is exactly at such a path. */
  readonly savesSamePath?: boolean
}

/**
 * Merge, rebase and stash overwrite ignored files without a word, and stash removes a folder that stands where a
 * tracked file was. Returns the message that names what would be lost, if anything would.
 */
export async function filesInTheWay(git: Git, writes: Writes): Promise<string | undefined> {
  const obstacleAt = obstacleFinder(git.root)
  const obstacles = new Map<string, string>()
  for (const query of writes.possible) {
    await git.readRecords(query, (path) => {
      const obstacle = obstacleAt(path)
      if (!obstacle || (writes.savesSamePath && entryAt(git.root, path)?.isDirectory() === false)) return
      obstacles.set(path, obstacle)
    })
  }
  if (obstacles.size === 0) return undefined

  const lost = new Listing<string>()
  // Ignoring case, because the file system may.
  const pathspecs = [...(await confirmed(git, obstacles, writes.actual))].map((path) => `:(literal,icase)${path}`)
  for (const batch of batches(pathspecs))
    await git.readRecords(['ls-files', '-z', '--others', '--', ...batch], (path) => lost.add(path))
  if (lost.total === 0) return undefined
  return `Nothing was changed: untracked or ignored files would be overwritten, and git has no copy of them: ${namesText(lost.items, lost.total)}. Move them aside first.`
}

async function confirmed(
  git: Git,
  obstacles: Map<string, string>,
  actual?: readonly PathQuery[],
): Promise<Set<string>> {
  const all = new Set(obstacles.values())
  if (!actual) return all
  const written = new Set<string>()
  try {
    for (const query of actual) {
      await git.readRecords(query, (path) => {
        const obstacle = obstacles.get(path)
        if (obstacle) written.add(obstacle)
      })
    }
    return written
  } catch {
    // With no common commit to compare with, any of them may be written.
    return all
  }
}

/** What must go before a file can be written: something at its path, or a file where it needs a folder. */
export function obstacleFinder(root: string): (path: string) => string | undefined {
  const folders = new Map<string, boolean | undefined>()
  return (path) => {
    for (let end = path.indexOf('/'); end !== -1; end = path.indexOf('/', end + 1)) {
      const parent = path.slice(0, end)
      if (!folders.has(parent)) folders.set(parent, entryAt(root, parent)?.isDirectory())
      const isFolder = folders.get(parent)
      if (!isFolder) return isFolder === false ? parent : undefined
    }
    return entryAt(root, path) ? path : undefined
  }
}
