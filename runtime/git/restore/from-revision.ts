import { ToolError } from '../../core/errors.ts'
import { type Name, readable } from '../names.ts'
import { batches, literal } from '../paths.ts'
import {
  type RawChange,
  SUBMODULE_MODE,
  fieldsAndPath,
  hashesOnDisk,
  isText,
  rawChanges,
  rawEntryAt,
  rawRecords,
} from '../raw-paths.ts'
import { namesText } from '../render/text.ts'
import { gitError, invalidArgument, unmatchedPaths } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import type { RestorePlan, Target } from './apply.ts'

const INSTEAD = 'Set them aside with git_stash, action push and these paths, which also restores the files.'

/** A file that the index has. */
interface Tracked {
  readonly hash: string
  /** Git was told not to look at it, so only its content shows an edit. */
  readonly isHidden: boolean
}

/** Without a revision, files come from the index, and those whose deletion is staged come from HEAD. */
export async function planRestore(git: Git, limit: readonly string[], rev: string | undefined): Promise<RestorePlan> {
  const tracked = new Map<Name, Tracked>()
  const changed = new Map<Name, string>()
  const differences: RawChange[] = []
  for (const batch of batches(limit)) {
    const known = tracked.size
    const [hasStagedDeletions] = await Promise.all([readChanged(git, batch, changed), readTracked(git, batch, tracked)])
    const tree = rev ?? (hasStagedDeletions ? 'HEAD' : undefined)
    if (tree) differences.push(...(await rawChanges(git, 'diff-index', ['--cached', tree, '--', ...batch])))
    if (batch.length > 1 || tracked.size === known) await refuseUnknownPaths(git, batch, tree)
  }

  const targets = new Map<Name, Target>()
  // "A" is a file that was added with --intent-to-add, of which the index has no content.
  for (const [path, state] of changed) if (state !== 'A') targets.set(path, { path })
  for (const { path, status, oldMode, oldHash } of differences) {
    const isThere = rawEntryAt(git.root, path) !== undefined
    if (oldMode === SUBMODULE_MODE) continue
    const replacesSubmodule = rev && status === 'T' && !tracked.has(path)
    if (replacesSubmodule || (status === 'D' && (rev || !isThere)))
      targets.set(path, { path, isNew: true, entry: { mode: oldMode, hash: oldHash } })
    else if (rev && status === 'A' && !isThere) targets.delete(path)
    else if (rev && tracked.has(path)) targets.set(path, { path, deletes: status === 'A' })
  }

  const suspects = [...targets.keys()].filter(
    (path) => tracked.get(path)?.isHidden || (changed.get(path) ?? 'D') !== 'D',
  )
  const edited = await withUnsavedContent(git, suspects, tracked)
  return { targets: [...targets.values()], edited: edited.map(readable), instead: INSTEAD }
}

async function readTracked(git: Git, pathspecs: string[], tracked: Map<Name, Tracked>): Promise<void> {
  const conflicts = new Set<string>()
  const readEntry = (record: string): void => {
    const [[tag, mode, hash = '', stage], path] = fieldsAndPath(record)
    if (stage !== '0') conflicts.add(readable(path))
    // S is a file outside a sparse checkout, which git does not restore.
    else if (mode !== SUBMODULE_MODE && tag?.toUpperCase() !== 'S') tracked.set(path, { hash, isHidden: tag !== 'H' })
  }
  await git.read(['ls-files', '-z', '-v', '--stage', '--', ...pathspecs], rawRecords(readEntry))
  if (conflicts.size > 0)
    throw invalidArgument(`These files are in conflict: ${namesText([...conflicts])}.`, 'Pass side, as ours or theirs.')
}

/** Notes how each file differs from the index, by git's letter for it. Returns whether any deletion is staged. */
async function readChanged(git: Git, pathspecs: string[], changed: Map<Name, string>): Promise<boolean> {
  let hasStagedDeletions = false
  const readEntry = (record: string): void => {
    const [inIndex, onDisk = ' '] = record
    hasStagedDeletions ||= inIndex === 'D'
    if (onDisk !== ' ') changed.set(record.slice(3), onDisk)
  }
  const options = ['--porcelain', '-z', '--no-renames', '--untracked-files=no', '--ignore-submodules=all']
  await git.read(['status', ...options, '--', ...pathspecs], rawRecords(readEntry))
  return hasStagedDeletions
}

async function refuseUnknownPaths(git: Git, pathspecs: string[], tree: string | undefined): Promise<void> {
  const withTree = tree ? [`--with-tree=${tree}`] : []
  const result = await git.tryRead(['ls-files', '--error-unmatch', ...withTree, '--', ...pathspecs], {
    onStdout: () => {},
  })
  const [unmatched] = unmatchedPaths(result)
  if (unmatched) throw await unknownPath(git, unmatched)
  if (result.exitCode !== 0) throw gitError(result)
}

async function unknownPath(git: Git, path: string): Promise<ToolError> {
  const deletion = ['log', '--max-count=1', '--no-renames', '--diff-filter=D', '--format=%h', '--', literal(path)]
  const commit = (await git.tryRead(deletion)).stdout.trim()
  const remedy = commit
    ? `The commit ${commit} deleted it. Pass rev "${commit}^" to bring it back.`
    : 'Git cannot restore a file that it never tracked. Check the path.'
  return new ToolError(
    'GIT_UNKNOWN_PATH',
    `${path} is not tracked, and the commit to restore from does not have it.`,
    remedy,
  )
}

/** Leaves out the files whose content is in the index or in some commit, as it is after an earlier restore. */
async function withUnsavedContent(git: Git, paths: Name[], tracked: Map<Name, Tracked>): Promise<Name[]> {
  const hashes = await hashesOnDisk(git, paths)
  const differing = paths.filter((path) => hashes.get(path) !== tracked.get(path)?.hash)
  if (differing.length === 0) return []
  // Most edits are no object at all, which spares the search through history.
  const stdin = differing.map((path) => `${hashes.get(path) ?? ''}\n`).join('')
  const objects = await git.read(['cat-file', '--batch-check=%(objecttype)'], { stdin })
  const types = objects.split('\n')
  const known = differing.filter((path, index) => types[index] === 'blob' && isText(path))
  const committed = new Set<string>()
  for (const batch of batches(known.map((path) => literal(readable(path))))) {
    const versions = await rawChanges(git, 'log', ['--all', '--format=', '--diff-merges=first-parent', '--', ...batch])
    for (const { newHash } of versions) committed.add(newHash)
  }
  return differing.filter((path) => !committed.has(hashes.get(path) ?? ''))
}
