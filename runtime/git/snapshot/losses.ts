// Tells work that a call removed from work that it only moved, as a commit or a stash does.
import { existsSync, readFileSync, statSync } from 'node:fs'
import type { Baseline } from './baseline.ts'
import { type CheckoutChange, shownPath, shownRef } from './change.ts'
import { NOT_SEEN } from './compare.ts'
import { partsOf } from './index-listing.ts'
import { type Name, bytesOf, pathOf } from './names.ts'
import { paced } from './pace.ts'
import { MEGABYTE, type SnapshotStore } from './store.ts'
import { blobId } from './tree.ts'

export interface Losses {
  saved: string[]
  unsaved: string[]
  /** Files that git wrote in an ignored folder which was too large to look into. */
  unseen: string[]
}

export interface Evidence {
  readonly store: SnapshotStore
  /** The objects that the call left with no ref. */
  readonly orphans: ReadonlySet<string>
  readonly areOrphansSaved: boolean
  readonly movesWork: boolean
  /** Whether git, and no program beside it, may have written this ignored file. */
  isByGit(name: Name): boolean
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
  const files = await lostFiles(baseline, change, evidence)
  const lostNames = new Set(files.map(({ name }) => name))
  const staged = (await lostStaged(baseline, change, evidence)).filter((name) => !lostNames.has(name))
  const objects = [
    ...staged.map((name) => `the staged version of ${path(name)}`),
    ...lostRefs(baseline, change, evidence, (name) => shownRef(from, change.repository, name)),
  ]
  const pathsOf = (isSaved: boolean): string[] =>
    files.filter(({ before }) => (before?.keptIn === 'store') === isSaved).map(({ name }) => path(name))
  const isFolderGone = (name: Name): boolean =>
    !baseline.files.has(name) && !existsSync(pathOf(change.repository.root, name))
  const unsaved = [...pathsOf(false), ...[...baseline.skipped.keys()].filter(isFolderGone).map(path)]
  const unseen = change.files.flatMap(({ name, before, after }) => (before === NOT_SEEN && after ? path(name) : []))
  return evidence.areOrphansSaved
    ? { saved: [...objects, ...pathsOf(true)], unsaved, unseen }
    : { saved: pathsOf(true), unsaved: [...objects, ...unsaved], unseen }
}

async function lostFiles(
  baseline: Baseline,
  { files, index, stashes }: CheckoutChange,
  evidence: Evidence,
): Promise<CheckoutChange['files']> {
  const stillOnDisk = new Set(files.map(({ after }) => after?.id))
  const wasStashed = stashes !== undefined && stashes.after.length > stashes.before.length
  const inIndex = new Set(index.map(({ name }) => name))
  const candidates = files.filter(({ name, before }) => {
    // A build in the same command rewrites its own output.
    if (baseline.isIgnored(name) && !inIndex.has(name) && !evidence.isByGit(name)) return false
    if (!before || before === NOT_SEEN || before.keptIn === 'git' || name === '.git') return false
    // A marked file is saved whether it was edited or not.
    const isCommitted = !baseline.status.has(name) && baseline.index.entriesOf(name)[0]?.includes(before.id)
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
