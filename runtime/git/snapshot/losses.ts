// Tells work that a call removed from work that it only moved, as a commit or a stash does.
import { existsSync, readFileSync, statSync } from 'node:fs'
import { type Name, bytesOf, pathOf, someOf } from '../names.ts'
import type { RunGit } from '../run/runner.ts'
import { untouchedConflicts } from '../untouched-conflicts.ts'
import type { Baseline } from './baseline.ts'
import { type CheckoutChange, shownPath, shownRef } from './change.ts'
import { NOT_SEEN } from './compare.ts'
import { partsOf } from './index-listing.ts'
import { paced } from './pace.ts'
import { type Reflogs, commitsIn, objectsIn } from './reflogs.ts'
import { MEGABYTE, type SnapshotStore } from './store.ts'
import { blobId } from './tree.ts'

export interface Losses {
  saved: string[]
  unsaved: string[]
  /** Files that git wrote in an ignored folder which was too large to look into. */
  unseen: string[]
}

export interface Evidence {
  readonly run: RunGit
  readonly store: SnapshotStore
  /** The objects that the call left with no ref. */
  readonly orphans: ReadonlySet<string>
  readonly areOrphansSaved: boolean
  /** As they are after the call. */
  readonly reflogs: Reflogs
  readonly movesWork: boolean
  /** Whether git, and no program beside it, may have written this ignored file. */
  isByGit(name: Name): boolean
  wasMoved(name: Name): boolean
  /** The objects of the commits and stashes that the call made. */
  newObjects(): Promise<ReadonlySet<string>>
}

/** `from` is the folder from which paths are shown. */
export async function lossesIn(
  baseline: Baseline,
  change: CheckoutChange,
  evidence: Evidence,
  from: string,
): Promise<Losses> {
  const path = (name: Name): string => shownPath(from, change.repository, name)
  const files = await withoutUntouchedConflicts(baseline, await lostFiles(baseline, change, evidence), evidence)
  const lostNames = new Set(files.map(({ name }) => name))
  const staged = (await lostStaged(baseline, change, evidence)).filter((name) => !lostNames.has(name))
  const shown = (name: Name): string => shownRef(from, change.repository, name)
  const objects = [
    ...staged.map((name) => `the staged version of ${path(name)}`),
    ...lostRefs(baseline, change, evidence, shown),
    ...forgottenCommits(change, evidence, shown),
  ]
  const pathsOf = (isSaved: boolean): string[] =>
    files.filter(({ before }) => (before?.keptIn === 'store') === isSaved).map(({ name }) => path(name))
  const isFolderGone = (name: Name): boolean =>
    !baseline.copies.files.has(name) &&
    !existsSync(pathOf(change.repository.root, name)) &&
    evidence.isByGit(name) &&
    !evidence.wasMoved(name)
  const unsaved = [...pathsOf(false), ...[...baseline.copies.skipped.keys()].filter(isFolderGone).map(path)]
  const unseen = change.files.flatMap(({ name, before, after, isDoubtful }) =>
    before === NOT_SEEN && after && !isDoubtful ? path(name) : [],
  )
  return evidence.areOrphansSaved
    ? { saved: [...objects, ...pathsOf(true)], unsaved, unseen }
    : { saved: pathsOf(true), unsaved: [...objects, ...unsaved], unseen }
}

/** What the model is told. `undoCall` is the call that brings it back. */
export function noteOn({ saved, unsaved, unseen }: Losses, undoCall: string): string | undefined {
  const sentences = [
    saved.length > 0 &&
      `This call removed or overwrote local work: ${someOf(saved)}. If that was not meant, ${undoCall} brings it back.`,
    unsaved.length > 0 &&
      `It removed work that was too large to save, which git_undo cannot restore: ${someOf(unsaved)}.`,
    unseen.length > 0 &&
      `It wrote into an ignored folder that was too large to save. Any earlier version of these is gone: ${someOf(unseen)}.`,
  ]
  return sentences.filter(Boolean).join(' ') || undefined
}

async function lostFiles(
  baseline: Baseline,
  { files, index, stashes }: CheckoutChange,
  evidence: Evidence,
): Promise<CheckoutChange['files']> {
  const stillOnDisk = new Set(files.map(({ after }) => after?.id))
  const wasStashed = stashes !== undefined && stashes.after.length > stashes.before.length
  const inIndex = new Set(index.map(({ name }) => name))
  const candidates = files.filter(({ name, before, isDoubtful }) => {
    if (isDoubtful) return false
    // A build in the same command rewrites its own output.
    if (baseline.isIgnored(name) && !inIndex.has(name) && !evidence.isByGit(name)) return false
    if (!before || before === NOT_SEEN || before.keptIn === 'git' || name === '.git') return false
    // A marked file is saved whether it was edited or not.
    const [entry] = baseline.status.has(name) ? [] : baseline.index.entriesOf(name)
    const isCommitted =
      entry && before.keptIn && [before.id, idWithUnixLineEnds(before.id, evidence.store)].includes(partsOf(entry).id)
    return !isCommitted && !stillOnDisk.has(before.id) && !(wasStashed && !before.keptIn)
  })
  if (candidates.length === 0) return []
  const kept = await evidence.newObjects()
  if (kept.size === 0) return candidates
  const lost: typeof candidates = []
  await paced(candidates, (delta) => {
    const { id = '', keptIn } = delta.before ?? {}
    if (!kept.has(id) && !(keptIn && kept.has(idWithUnixLineEnds(id, evidence.store)))) lost.push(delta)
  })
  return lost
}

/** A file that only shows a conflict is nobody's work. */
async function withoutUntouchedConflicts(
  { repository, index }: Baseline,
  files: CheckoutChange['files'],
  { run, store }: Evidence,
): Promise<CheckoutChange['files']> {
  const conflicts = files.flatMap(({ name, before }) => {
    const stages = new Map(index.entriesOf(name).map((entry) => [partsOf(entry).stage, partsOf(entry).id]))
    const isInConflict = before?.keptIn === 'store' && stages.size > 0 && !stages.has('0')
    return isInConflict ? { name, file: store.pathOf(before.id), stages } : []
  })
  const untouched = new Set((await untouchedConflicts(run, repository, conflicts)).map(({ name }) => name))
  return files.filter(({ name }) => !untouched.has(name))
}

/** Under `core.autocrlf`, that is how git commits or stashes a file. */
function idWithUnixLineEnds(id: string, store: SnapshotStore): string {
  const file = store.pathOf(id)
  return statSync(file).size > MEGABYTE ? id : blobId(bytesOf(readFileSync(file, 'latin1').replaceAll('\r\n', '\n')))
}

/** Only a staged version that differed from its file counts, since the file speaks for any other. */
async function lostStaged({ status }: Baseline, { index }: CheckoutChange, evidence: Evidence): Promise<Name[]> {
  if (evidence.movesWork) return []
  const candidates = index.filter(({ name }) => /^[AMT][MTD]$/.test(status.get(name) ?? ''))
  if (candidates.length === 0) return []
  const kept = await evidence.newObjects()
  return candidates.filter(({ before }) => !kept.has(partsOf(before[0] ?? '').id)).map(({ name }) => name)
}

function lostRefs(
  { refs: { head } }: Baseline,
  { refs, stashes }: CheckoutChange,
  { orphans, movesWork }: Evidence,
  shown: (name: Name) => string,
): string[] {
  const lost = refs.flatMap(({ name, before, after }) => {
    if (!before || name.startsWith('refs/remotes/')) return []
    if (name.startsWith('refs/tags/')) return `${shown(name)} (${before.slice(0, 7)})`
    if (!orphans.has(before)) return []
    return `${after ? 'commits of ' : ''}${shown(name)} (${before.slice(0, 7)})`
  })
  if (!head.branch && head.commit && orphans.has(head.commit))
    lost.push(`commits of the detached ${shown('HEAD')} (${head.commit.slice(0, 7)})`)
  const dropped = movesWork ? [] : (stashes?.before ?? []).filter(({ id }) => orphans.has(id))
  return [...lost, ...dropped.map(({ message }) => `the ${shown('stash')} ${JSON.stringify(message.slice(0, 80))}`)]
}

/** Commits that could be found only through a reflog, or not at all, and now cannot. */
function forgottenCommits(
  { reflogs = [], refs }: CheckoutChange,
  evidence: Evidence,
  shown: (name: Name) => string,
): string[] {
  const dropped = commitsIn(reflogs.flatMap(({ before }) => before)).intersection(evidence.orphans)
  if (dropped.size === 0) return []
  const stillFound = objectsIn([...evidence.reflogs.values()].flat())
  const lost = [...dropped].filter((id) => !stillFound.has(id) && !refs.some(({ before }) => before === id))
  return lost.length > 0 ? [`${shown('commits on no branch')} (${someOf(lost.map((id) => id.slice(0, 7)))})`] : []
}
