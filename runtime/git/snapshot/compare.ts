import type { Name } from '../names.ts'
import type { RunGit } from '../run/runner.ts'
// Works out what a call changed in one checkout. It avoids a second status, which would double the cost.
import type { Baseline } from './baseline.ts'
import { type CheckoutChange, type Delta, type IndexDelta, type Version, unchanged } from './change.ts'
import { movedNames } from './endangered.ts'
import { readIndex } from './index-listing.ts'
import { paced } from './pace.ts'
import type { Reach } from './reach.ts'
import { type Reflogs, compareReflogs } from './reflogs.ts'
import { type Refs, readRefs } from './refs.ts'
import { rescan } from './rescan.ts'
import { INTENT_TO_ADD, exists, stateFiles } from './state.ts'
import type { SnapshotStore } from './store.ts'
import { TIMESTAMP_SLACK_MS, Tree, isSameVersion } from './tree.ts'

/** Stands for a file that may have been there. */
export const NOT_SEEN: Version = { id: 'not seen', mode: 0 }

export interface Comparison {
  readonly change: CheckoutChange
  /** Undefined when the call removed the checkout. */
  readonly refs: Refs | undefined
  /** Empty unless the baseline has them too. */
  readonly reflogs: Reflogs
}

export interface CompareOptions {
  readonly reaches: readonly Reach[]
  /** Worktrees of one repository share these, so only the first of them compares its refs, stashes and config. */
  readonly ownsShared: boolean
  /** Folders that are compared as checkouts of their own. */
  readonly nested: readonly Name[]
}

export async function compare(
  run: RunGit,
  baseline: Baseline,
  store: SnapshotStore,
  options: CompareOptions,
): Promise<Comparison> {
  const { repository } = baseline
  const base = { ...unchanged(repository), packs: baseline.packs }
  const gitFiles = await gitFileDeltas(baseline, store, options)
  const tree = new Tree(repository.root, store)
  if (!exists(repository)) {
    const files = await fileDeltas(baseline, tree, baseline.index.names(), options)
    return { change: { ...base, files, gitFiles }, refs: undefined, reflogs: new Map() }
  }
  const coversFiles = baseline.level === 'files'
  const [unlisted, index, refs, reflogs] = await Promise.all([
    coversFiles ? rescan(run, baseline, tree, options.reaches) : [],
    indexDeltas(run, baseline),
    readRefs(run, repository),
    compareReflogs(run, repository, baseline.reflogs),
  ])
  const moved = [...baseline.copies.files.keys()].flatMap((name) => movedNames(baseline, options.reaches, name))
  const written = options.reaches.flatMap(({ writes = [] }) => writes)
  const suspects = [...index.map(({ name }) => name), ...unlisted, ...moved, ...written]
  const files = await fileDeltas(baseline, tree, coversFiles ? suspects : [], options)
  const moves = { ...refChanges(baseline.refs, refs, options), reflogs: reflogs.deltas }
  return { change: { ...base, files, gitFiles, index, ...moves }, refs, reflogs: reflogs.now }
}

async function indexDeltas(run: RunGit, { level, repository, index, status }: Baseline): Promise<IndexDelta[]> {
  if (level === 'refs') return []
  return index
    .deltasTo(await readIndex(run, repository))
    .map((delta) => (status.get(delta.name) === INTENT_TO_ADD ? { ...delta, wasIntent: true } : delta))
}

/** Looks at the saved files and at `suspects`. */
async function fileDeltas(
  baseline: Baseline,
  tree: Tree,
  suspects: readonly Name[],
  { nested }: CompareOptions,
): Promise<Delta<Version | null>[]> {
  const deltas: Delta<Version | null>[] = []
  const names = new Set([...baseline.copies.files.keys(), ...suspects])
  const spellings = Map.groupBy(names, (name) => name.toLowerCase())
  // Where letter case does not count, a file that was renamed by case alone is still the old file.
  const isOldFile = (name: Name): boolean =>
    (spellings.get(name.toLowerCase()) ?? []).some(
      (other) => other !== name && baseline.versionOf(other) && tree.stat(other)?.ino === tree.stat(name)?.ino,
    )
  await paced(names, async (name) => {
    if (nested.some((folder) => name.startsWith(`${folder}/`))) return
    const known = baseline.versionOf(name)
    if (known === null && isOldFile(name)) return
    // A name that was free is new whatever its time, since a file keeps that when its folder is moved.
    if (!baseline.copies.files.has(name) && known !== null) {
      const changedAt = tree.fileStat(name)?.ctimeMs ?? Infinity
      // Its bytes may differ from git's blob all along, by line endings for one.
      if (changedAt < baseline.takenAt - (known === undefined ? 0 : TIMESTAMP_SLACK_MS)) return
    }
    const before = known === undefined ? NOT_SEEN : known
    const after = await tree.version(name, before)
    if (!isSameVersion(before, after)) deltas.push({ name, before, after })
  })
  return deltas
}

async function gitFileDeltas(
  { repository, gitFiles }: Baseline,
  store: SnapshotStore,
  { ownsShared, reaches }: CompareOptions,
): Promise<Delta<Version | null>[]> {
  const tree = new Tree(repository.commonDir, store)
  const names = new Set([...gitFiles.keys(), ...stateFiles(tree, repository)])
  if (!ownsShared || reaches.some(({ keepsConfig }) => keepsConfig)) names.delete('config')
  const deltas: Delta<Version | null>[] = []
  await paced(names, async (name) => {
    const [before, after] = [gitFiles.get(name) ?? null, await tree.version(name)]
    if (!isSameVersion(before, after)) deltas.push({ name, before, after })
  })
  return deltas
}

function refChanges(
  before: Refs,
  after: Refs,
  { ownsShared, reaches }: CompareOptions,
): Pick<CheckoutChange, 'refs' | 'head' | 'stashes'> {
  const hasMoved = before.head.branch !== after.head.branch || before.head.commit !== after.head.commit
  const head = hasMoved ? { before: before.head, after: after.head } : undefined
  if (!ownsShared) return { refs: [], head }
  const pushes = reaches.some((reach) => reach.pushes)
  const refs = [...new Set([...before.refs.keys(), ...after.refs.keys()])]
    .map((name) => ({ name, before: before.refs.get(name) ?? null, after: after.refs.get(name) ?? null }))
    .filter((delta) => delta.before !== delta.after)
    // These report what a remote has. Only one that was pruned may hold the last copy of something.
    .filter((delta) => !delta.name.startsWith('refs/remotes/') || (delta.after === null && !pushes))
  const idsOf = ({ stashes }: Refs): string => stashes.map(({ id }) => id).join()
  const stashes = idsOf(before) === idsOf(after) ? undefined : { before: before.stashes, after: after.stashes }
  return { refs, head, stashes }
}
