// When one side of a merge renames a folder, git moves the other side's new files along, to paths that neither side has.
import { posix } from 'node:path'
import { type Name, parentsOf } from './names.ts'
import { rawChanges } from './raw-paths.ts'
import type { Git } from './run/git.ts'

/** The arguments of `git diff` that give one side's changes since the common base. */
type Side = readonly string[]
export type Sides = readonly [ours: Side, theirs: Side]

const FOLDER_MODE = '040000'
/** As in a merge. */
const RENAME_LIMIT = '-l7000'

export function sidesOfMerge(revision: string): Sides {
  return [[`${revision}...HEAD`], [`HEAD...${revision}`]]
}

/** The paths to which a merge of the two sides may move new files. */
export async function pathsInRenamedFolders(git: Git, [ours, theirs]: Sides): Promise<Name[]> {
  const theirOutline = await outlineOf(git, theirs)
  if (theirOutline.added.length === 0 && theirOutline.goneFolders.size === 0) return []
  const ourOutline = await outlineOf(git, ours)
  return [
    ...(await movedAlong(git, ours, ourOutline.goneFolders, theirOutline.added)),
    ...(await movedAlong(git, theirs, theirOutline.goneFolders, ourOutline.added)),
  ]
}

async function outlineOf(git: Git, side: Side): Promise<{ added: Name[]; goneFolders: Set<Name> }> {
  // Sides with no common base have no renames.
  const changes = await rawChanges(git, 'diff', ['-t', '--diff-filter=AD', ...side, '--']).catch(() => [])
  return {
    added: changes.flatMap(({ path, status }) => (status === 'A' ? path : [])),
    goneFolders: new Set(changes.flatMap(({ path, oldMode }) => (oldMode === FOLDER_MODE ? path : []))),
  }
}

async function movedAlong(git: Git, side: Side, goneFolders: Set<Name>, added: Name[]): Promise<Name[]> {
  const stranded = added.filter((path) => parentsOf(path).some((folder) => goneFolders.has(folder)))
  if (stranded.length === 0) return []
  const newNames = new Map([...goneFolders].map((folder) => [folder, new Set<Name>()]))
  const renames = await rawChanges(git, 'diff', ['--find-renames', RENAME_LIMIT, '--diff-filter=R', ...side, '--'])
  for (const { oldPath, path } of renames) {
    const newFolders = parentsOf(path).toReversed()
    for (const [level, folder] of parentsOf(oldPath).toReversed().entries())
      newNames.get(folder)?.add(newFolders[level] ?? '.')
  }
  return stranded.flatMap((path) =>
    parentsOf(path).flatMap((folder) =>
      [...(newNames.get(folder) ?? [])].map((newName) => posix.join(newName, path.slice(folder.length))),
    ),
  )
}
