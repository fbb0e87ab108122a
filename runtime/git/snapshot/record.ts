// After a call: what it changed in each checkout, with the objects that it left with no ref, and the work that it removed.
import { existsSync } from 'node:fs'
import { nameIn } from '../names.ts'
import { rawEntryAt } from '../raw-paths.ts'
import type { RunGit } from '../run/runner.ts'
import type { Baseline } from './baseline.ts'
import { type CheckoutChange, isEmpty } from './change.ts'
import { type Comparison, compare } from './compare.ts'
import { withDoubtsMarked } from './doubts.ts'
import { movedNames, overwritten } from './endangered.ts'
import { type Evidence, type Losses, lossesIn } from './losses.ts'
import { looseParents, missingAmong, objectsOnlyIn, savePack } from './objects.ts'
import type { Reach } from './reach.ts'
import { type Reflogs, objectsIn } from './reflogs.ts'
import { type Refs, tipsOf } from './refs.ts'
import type { SnapshotStore } from './store.ts'

/** More new tips come from a fetch, which packs their commits. */
const MOST_NEW_TIPS = 8

export interface Recording {
  readonly run: RunGit
  readonly store: SnapshotStore
  readonly reaches: readonly Reach[]
  /** The folder from which paths are shown. */
  readonly from: string
  /** Set when others may have changed files while the call ran. */
  readonly isShared: boolean
}

export async function recordChanges(
  all: readonly Baseline[],
  recording: Recording,
): Promise<{ checkouts: CheckoutChange[]; losses: Losses }> {
  const { run, store, reaches, isShared } = recording
  const hasGitFolder = ({ repository }: Baseline): boolean => existsSync(repository.commonDir)
  if (all[0] && !hasGitFolder(all[0])) throw new Error('its git folder is gone')
  // A nested repository that is gone, git folder and all, counts as files of the one around it.
  const baselines = all.filter(hasGitFolder)
  const checkouts: CheckoutChange[] = []
  const losses: Losses = { saved: [], unsaved: [], unseen: [] }
  const refsByRepository = new Map<string, Refs | undefined>()
  for (const baseline of baselines) {
    const { root, commonDir } = baseline.repository
    const nested = baselines.flatMap(({ repository }) => nameIn(root, repository.root) || [])
    const ownsShared = !refsByRepository.has(commonDir)
    const comparison = await compare(run, baseline, store, { reaches, ownsShared, nested })
    if (ownsShared) refsByRepository.set(commonDir, comparison.refs)
    if (isEmpty(comparison.change)) continue

    const change = isShared ? await withDoubtsMarked(run, baseline, comparison.change, reaches) : comparison.change
    const tips = tipsOf(comparison.refs ?? refsByRepository.get(commonDir) ?? baseline.refs)
    const { orphans, upTo } = await orphansOf(run, baseline, comparison, tips)
    const needsPack = orphans.size > 0 && change.packs.length === 0
    const pack = needsPack ? await savePack(run, baseline.repository, orphans, store, upTo) : undefined
    checkouts.push(pack ? { ...change, packs: [pack] } : change)

    const objects = { tips, orphans, areOrphansSaved: !needsPack || pack !== undefined, reflogs: comparison.reflogs }
    const found = await lossesIn(baseline, change, evidenceOf(baseline, objects, recording), recording.from)
    for (const kind of ['saved', 'unsaved', 'unseen'] as const) losses[kind] = losses[kind].concat(found[kind])
  }
  return { checkouts, losses }
}

/** The objects that a ref, a reflog or the index held before the call, and that no ref holds now. `upTo` is for `savePack`. */
async function orphansOf(
  run: RunGit,
  baseline: Baseline,
  { change, refs }: Comparison,
  tips: ReadonlySet<string>,
): Promise<{ orphans: Set<string>; upTo?: ReadonlySet<string> }> {
  const { repository } = baseline
  const oldTips = tipsOf(baseline.refs)
  // After a commit, its parent is the one tip that went. Seeing that spares a process.
  const newTips = [...tips.difference(oldTips)].slice(0, MOST_NEW_TIPS)
  const plainlyHeld = new Set(newTips.flatMap((id) => looseParents(repository, id)))
  const forgotten = objectsIn(change.reflogs?.flatMap(({ before }) => before) ?? [])
  const letGo = new Set(baseline.refs.held).difference(new Set(refs?.held))
  const gone = oldTips.union(forgotten).union(letGo).difference(tips).difference(plainlyHeld)
  const leftIndex = refs ? change.index.map(({ name }) => name) : baseline.status.keys()
  const staged = baseline.stagedBlobs(leftIndex)
  // With no new commit, nothing holds what was only staged, unless the same call has pruned it.
  if (gone.size + newTips.length === 0 && change.packs.length === 0) return { orphans: new Set(staged) }
  // Nothing builds on a dropped stash, and packing finds its objects sooner than a listing does.
  const stashes = new Set(baseline.refs.stashes.map(({ id }) => id))
  if (staged.length + change.packs.length === 0 && gone.isSubsetOf(stashes)) return { orphans: gone, upTo: tips }
  const orphans = await objectsOnlyIn(run, repository, [...gone, ...staged], tips)
  // What was pruned in the same call can no longer be listed.
  return { orphans: change.packs.length > 0 ? orphans.union(await missingAmong(run, repository, gone)) : orphans }
}

function evidenceOf(
  baseline: Baseline,
  objects: { tips: ReadonlySet<string>; orphans: ReadonlySet<string>; areOrphansSaved: boolean; reflogs: Reflogs },
  { run, store, reaches }: Recording,
): Evidence {
  let newObjects: Promise<Set<string>> | undefined
  return {
    ...objects,
    run,
    store,
    isByGit: (name) =>
      reaches.some(
        (reach) =>
          !reach.hasCompany || reach.discards?.includes('ignored') || overwritten(baseline, reach).includes(name),
      ),
    wasMoved: (name) => movedNames(baseline, reaches, name).some((to) => rawEntryAt(baseline.repository.root, to)),
    movesWork: reaches.every((reach) => reach.movesWork),
    newObjects: () => (newObjects ??= objectsOnlyIn(run, baseline.repository, objects.tips, tipsOf(baseline.refs))),
  }
}
