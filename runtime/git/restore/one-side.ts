import { type Name, pathOf, readable } from '../names.ts'
import { batches } from '../paths.ts'
import { fieldsAndPath, hashesOnDisk, rawRecords } from '../raw-paths.ts'
import { invalidArgument, unmatchedPaths } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { untouchedConflicts } from '../untouched-conflicts.ts'
import type { RestorePlan, Target } from './apply.ts'

export type ConflictSide = 'ours' | 'theirs'

/** The index's versions of a file in conflict, by the number of their stage. */
type Versions = Map<string, { mode: string; hash: string }>

const STAGES = { ours: '2', theirs: '3' }

export async function planSide(git: Git, limit: readonly string[], side: ConflictSide): Promise<RestorePlan> {
  const conflicts = await conflictsIn(git, limit)
  const targets = [...conflicts].map(([path, versions]): Target => {
    const entry = versions.get(STAGES[side])
    return entry ? { path, entry } : { path, deletes: true, entry: [...versions.values()][0] }
  })
  const instead = 'Finish resolving them by editing, then git_stage. git_diff shows what is left.'
  return { targets, edited: await editedSinceTheConflict(git, conflicts), instead }
}

async function conflictsIn(git: Git, limit: readonly string[]): Promise<Map<Name, Versions>> {
  const conflicts = new Map<Name, Versions>()
  const readEntry = (record: string): void => {
    const [[mode = '', hash = '', stage = ''], path] = fieldsAndPath(record)
    conflicts.set(path, (conflicts.get(path) ?? new Map()).set(stage, { mode, hash }))
  }
  for (const batch of batches(limit)) {
    await git.read(['ls-files', '-z', '--unmerged', '--', ...batch], rawRecords(readEntry))
    // Asked apart, because with this option git lists only one version of each file.
    const check = ['ls-files', '--unmerged', '--error-unmatch', '--', ...batch]
    const [unmatched] = unmatchedPaths(await git.tryRead(check, { onStdout: () => {} }))
    if (unmatched)
      throw invalidArgument(
        `${unmatched} is not in conflict, so it has no sides.`,
        'git_status lists the conflicts. For the version of a commit, pass rev in place of side.',
      )
  }
  return conflicts
}

/** A file is untouched when it is one of the sides, or what the merge wrote. */
async function editedSinceTheConflict(git: Git, conflicts: Map<Name, Versions>): Promise<string[]> {
  const differing = await hashesOnDisk(git, [...conflicts.keys()])
  for (const [path, versions] of conflicts)
    if ([...versions.values()].some(({ hash }) => hash === differing.get(path))) differing.delete(path)
  const readMerged = (record: string): void => {
    const [[, , hash], path] = fieldsAndPath(record)
    if (differing.get(path) === hash) differing.delete(path)
  }
  // Only the default strategy keeps what it wrote. `git am`, `git apply` and older strategies do not.
  if (differing.size > 0) await git.tryRead(['ls-tree', '-r', '-z', 'AUTO_MERGE'], rawRecords(readMerged))
  const files = [...differing.keys()].map((path) => {
    const stages = new Map([...(conflicts.get(path) ?? [])].map(([stage, { hash }]) => [stage, hash]))
    return { path, file: pathOf(git.root, path), stages }
  })
  for (const { path } of await untouchedConflicts(git.runner, git.repository, files)) differing.delete(path)
  return [...differing.keys()].map(readable)
}
