import { dirname, matchesGlob, resolve } from 'node:path'
import { ToolError } from '../../core/errors.ts'
import { isWithin } from '../../core/paths.ts'
import { MAX_ITEMS } from '../config.ts'
import { readable, someOf } from '../names.ts'
import { PUSH_STAYS } from '../render/undo.ts'
import { invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { nearestExisting } from '../run/repository.ts'
import { accessOf, gitRunner } from '../run/runner.ts'
import { type Change, type CheckoutChange, isEmpty, shownPath, shownRef } from '../snapshot/change.ts'
import { limitedTo } from '../snapshot/restoration.ts'
import { SnapshotStore } from '../snapshot/store.ts'
import { undoChange } from '../snapshot/undo.ts'

const MOST_LISTED = 30

export interface UndoArgs {
  list?: boolean
  id?: string
  paths?: string[]
}

export interface ListedChange {
  id: string
  time: string
  call: string
  changed: string
  removed?: string
}

export interface UndoResult {
  changes?: ListedChange[]
  undone?: ListedChange
  restored?: string[]
  totalRestored?: number
  left?: string[]
  id?: string
}

export async function runUndo({ list, id, paths }: UndoArgs, git: Git): Promise<UndoResult> {
  const store = new SnapshotStore(git.config)
  const changes = store.read().filter((change) => concerns(change, git) && Date.now() - change.time <= store.maxAgeMs)
  if (paths?.length === 0) throw invalidArgument('paths is empty.', 'Name some files, or leave it out.')
  const wantedId = id?.trim().toLowerCase()
  const candidates = changes
    .filter((change) => !wantedId || change.id === wantedId)
    .map((change) => (paths ? onlyPaths(change, paths, git) : change))
    .filter((change) => !paths || change.checkouts.length > 0)
  if (list) return { changes: [...candidates.take(MOST_LISTED)].map((change) => listed(change, git.root)) }

  const change = candidates.find(
    (candidate) => wantedId || (isHere(candidate, git) && !candidate.isOpen && (paths || !candidate.isDoubtful)),
  )
  if (!change) throw nothingToUndo(git, wantedId, paths)
  const unmatched = paths?.filter((path) => onlyPaths(change, [path], git).checkouts.length === 0) ?? []
  if (unmatched.length > 0) {
    const problem = `Nothing was changed: ${change.id} (${change.call}) did not change ${someOf(unmatched)}.`
    throw invalidArgument(problem, 'Leave that out, or ask for it in a call of its own.')
  }
  if (change.checkouts.length === 0 && change.pushed) {
    const remedy =
      'To take back a pushed commit, revert it and push that. To undo an earlier call, pass its id from list.'
    throw new ToolError('GIT_UNDO_PUSH', `That change was a push (${change.call}). ${PUSH_STAYS}`, remedy)
  }

  const folders = change.checkouts.flatMap(foldersWrittenBy)
  const permission = await git.permit(['undo', change.id], { folders })
  const run = gitRunner(accessOf(git.call, permission), true)
  const isOpen = change.isOpen === true
  // Git's own files mean nothing without the refs and the index that went with them.
  const checkouts = isOpen ? change.checkouts.map((checkout) => ({ ...checkout, gitFiles: [] })) : change.checkouts
  const undone = await undoChange({ ...change, checkouts }, { run, store, from: git.root, byPath: !!paths, isOpen })
  const restored = partsOf(undone.restored, git.root)
  return {
    undone: listed(change, git.root),
    restored: restored.slice(0, MAX_ITEMS),
    totalRestored: restored.length,
    left: [...undone.left.slice(0, MAX_ITEMS), ...(change.pushed ? ['the push'] : [])],
    id: undone.id,
  }
}

/** Whether the call ran in this working tree or in a repository inside it. */
function isHere({ roots, checkouts }: Change, git: Git): boolean {
  return [...roots, ...checkouts.map(({ repository }) => repository.root)].some((root) => isWithin(git.root, root))
}

function concerns(change: Change, git: Git): boolean {
  const isOfRepository = ({ repository }: CheckoutChange): boolean => repository.commonDir === git.repository.commonDir
  return isHere(change, git) || change.checkouts.some(isOfRepository)
}

/** A path may start from the root or from the call's folder, and may be a folder or a glob. */
function onlyPaths(change: Change, paths: readonly string[], git: Git): Change {
  const wanted = paths.flatMap((path) =>
    [...(/^\.\.?($|[/\\])/.test(path) ? [] : [git.root]), git.folder].map((from) => resolve(from, path)),
  )
  const isWanted = (file: string): boolean =>
    wanted.some((path) => isWithin(path, file) || (/[*?]/.test(path) && matchesGlob(file, path)))
  const checkouts = change.checkouts
    .map((checkout) => limitedTo(checkout, (name) => isWanted(resolve(checkout.repository.root, readable(name)))))
    .filter((checkout) => !isEmpty(checkout))
  return { ...change, checkouts, pushed: undefined }
}

function foldersWrittenBy({ repository: { root, gitDir, commonDir }, files }: CheckoutChange): string[] {
  const removesRoot = files.some(({ name, before }) => name === '.git' && !before)
  return [removesRoot ? dirname(root) : root, gitDir, commonDir].map(nearestExisting)
}

function nothingToUndo(git: Git, id: string | undefined, paths: readonly string[] | undefined): ToolError {
  const what = `${id ? ` with the id ${id}` : ''}${paths ? ` to ${someOf(paths)}` : ''}`
  const remedy = `list shows those of the last ${git.config.snapshotMaxDays} days. For another repository, pass repoDir.`
  return new ToolError('GIT_NOTHING_TO_UNDO', `No change${what} is saved for ${git.root}.`, remedy)
}

function listed(change: Change, from: string): ListedChange {
  const { id, time, call, removed, isOpen, pushed, checkouts } = change
  const parts = [...partsOf(checkouts, from), ...(pushed ? ['the remote'] : [])]
  const changed = isOpen ? 'not known, as its end was not seen' : someOf(parts)
  return { id, time: new Date(time).toISOString(), call, changed, removed }
}

/** What a change touches, in words. */
function partsOf(checkouts: readonly CheckoutChange[], from: string): string[] {
  return checkouts.flatMap(({ repository, files, gitFiles, index, refs, reflogs, head, stashes }) => {
    const named = (name: string): string => shownRef(from, repository, name)
    const hasSwitched = head && (head.before.branch !== head.after.branch || !head.before.branch)
    return [
      ...(hasSwitched ? [named('HEAD')] : []),
      ...refs.map(({ name }) => named(name)),
      ...(stashes ? [named('the stash list')] : []),
      ...(reflogs?.length ? [named('the reflog')] : []),
      ...(index.length > 0 ? [named('the index')] : []),
      ...(gitFiles.length > 0 ? [named("git's own state")] : []),
      ...files.flatMap(({ name }) => (name === '.git' ? [] : shownPath(from, repository, name))),
    ]
  })
}
