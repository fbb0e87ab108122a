import { Listing } from './listing.ts'
import { type Name, isUnder, readable } from './names.ts'
import { batches } from './paths.ts'
import { isText, rawEntryAt, rawRecords } from './raw-paths.ts'
import { type Sides, pathsInRenamedFolders } from './renamed-folders.ts'
import { namesText } from './render/text.ts'
import type { Git } from './run/git.ts'
import { IGNORED, UNTRACKED } from './snapshot/state.ts'

/** The arguments of a git command that lists paths. */
type PathQuery = readonly string[]

const NAMES = ['--name-only', '-z', '--no-renames', '--ignore-submodules=all']

/** The files of a revision that are not tracked files of the working tree. */
export function missingFrom(revision: string, ...options: string[]): PathQuery {
  return ['diff', ...options, ...NAMES, '--diff-filter=D', revision, '--']
}

export function writtenBetween(range: string): PathQuery {
  return ['diff', ...NAMES, '--diff-filter=d', range, '--']
}

export function addedByCommits(range: string): PathQuery {
  return ['log', '--format=', ...NAMES, '--diff-filter=A', range, '--']
}

export interface Writes {
  /** The command may create any file of this revision. */
  readonly revision: string
  /** Lists more paths that it may create. */
  readonly also?: PathQuery
  /** Narrows those down. It costs more, so it runs only when something is in the way. */
  readonly actual?: readonly PathQuery[]
  /** Set when the command merges, and so may follow a renamed folder. */
  readonly sides?: Sides
  /** Set when the command saves a file that is exactly at such a path. */
  readonly savesSamePath?: boolean
}

/**
 * Merge, rebase and stash overwrite ignored files without a word, and stash removes a folder that stands where a
 * tracked file was. Returns the message that names what would be lost, if anything would.
 */
export async function filesInTheWay(git: Git, writes: Writes): Promise<string | undefined> {
  const status = (await git.baseline())?.status
  const letters = new Set(status?.values())
  const hasAllTracked = status !== undefined && ![...letters].some((pair) => /[DT]/.test(pair))
  if (hasAllTracked && !letters.has(UNTRACKED) && !letters.has(IGNORED)) return undefined
  // The index then speaks for the working tree, is much quicker to compare, and has all of HEAD.
  const fromIndex = writes.revision === 'HEAD' ? [] : [missingFrom(writes.revision, '--cached')]
  const queries = [
    ...(hasAllTracked ? fromIndex : [missingFrom(writes.revision)]),
    ...(writes.also ? [writes.also] : []),
  ]

  const obstacleAt = obstacleFinder(git.root)
  const possible = new Map<Name, Name>()
  const readPath = (path: Name): void => {
    const obstacle = obstacleAt(path)
    if (!obstacle || (writes.savesSamePath && rawEntryAt(git.root, path)?.isDirectory() === false)) return
    possible.set(path, obstacle)
  }
  const [moved] = await Promise.all([
    writes.sides ? pathsInRenamedFolders(git, writes.sides) : [],
    ...queries.map((query) => git.read(query, rawRecords(readPath))),
  ])
  const obstacles = [
    ...(await confirmed(git, possible, writes.actual)),
    ...moved.flatMap((path) => obstacleAt(path) ?? []),
  ]

  const lost = await untrackedAt(git, [...new Set(obstacles)])
  if (lost.total === 0) return undefined
  return `Nothing was changed: untracked or ignored files would be overwritten, and git has no copy of them: ${namesText(lost.items, lost.total)}. Move them aside first.`
}

async function untrackedAt(git: Git, paths: readonly Name[]): Promise<Listing<string>> {
  const untracked = new Listing<string>()
  const list = async (pathspecs: string[], isMeant: (path: Name) => boolean): Promise<void> => {
    const readPath = (path: Name): void => void (isMeant(path) && untracked.add(readable(path)))
    for (const batch of batches(pathspecs))
      await git.read(['ls-files', '-z', '--others', '--', ...batch], rawRecords(readPath))
  }
  // Ignoring case, because the file system may.
  await list(
    paths.filter(isText).map((path) => `:(literal,icase)${readable(path)}`),
    () => true,
  )
  // An argument must be UTF-8, so other names are found by a glob that has a wildcard for each odd byte.
  const others = paths.filter((path) => !isText(path))
  const globs = others.map((path) => `:(top)${path.replace(/[^\w/.]/g, '?')}*`)
  await list(globs, (found) => others.some((path) => isUnder(path, found)))
  return untracked
}

async function confirmed(git: Git, obstacles: Map<Name, Name>, actual?: readonly PathQuery[]): Promise<Set<Name>> {
  const all = new Set(obstacles.values())
  if (!actual || all.size === 0) return all
  const written = new Set<Name>()
  const readPath = (path: Name): void => {
    const obstacle = obstacles.get(path)
    if (obstacle) written.add(obstacle)
  }
  try {
    for (const query of actual) {
      await git.read(query, rawRecords(readPath))
    }
    return written
  } catch {
    // With no common commit to compare with, any of them may be written.
    return all
  }
}

/** What must go before a file can be written: something at its path, or a file where it needs a folder. */
export function obstacleFinder(root: string): (path: Name) => Name | undefined {
  const folders = new Map<string, boolean | undefined>()
  return (path) => {
    for (let end = path.indexOf('/'); end !== -1; end = path.indexOf('/', end + 1)) {
      const parent = path.slice(0, end)
      if (!folders.has(parent)) folders.set(parent, rawEntryAt(root, parent)?.isDirectory())
      const isFolder = folders.get(parent)
      if (!isFolder) return isFolder === false ? parent : undefined
    }
    return rawEntryAt(root, path) ? path : undefined
  }
}
