// Undoes a stored change, all of it or none, and stores the reverse so that this can be undone in turn.
import { existsSync } from 'node:fs'
import { ToolError, messageOf } from '../../core/errors.ts'
import { someOf } from '../names.ts'
import { SUBMODULE_MODE } from '../raw-paths.ts'
import { type Change, type CheckoutChange, type Delta, type Version, isEmpty, shownPath } from './change.ts'
import { partsOf } from './index-listing.ts'
import { hasObjects, loadPacks, objectsOnlyIn, savePack } from './objects.ts'
import { paced } from './pace.ts'
import { tipsOf } from './refs.ts'
import { type RestoreRequest, type Restoration, planRestoration } from './restoration.ts'
import { newChange } from './store.ts'
import { Tree, isSameVersion } from './tree.ts'
import { trim } from './trim.ts'
import { writeBack } from './write-back.ts'

export interface Undone {
  /** What was put back. */
  readonly restored: readonly CheckoutChange[]
  readonly left: readonly string[]
  /** The id of the reverse change, unless there was nothing to do. */
  readonly id: string | undefined
}

export async function undoChange(change: Change, request: RestoreRequest): Promise<Undone> {
  const { run, store } = request
  const plans: Restoration[] = []
  for (const checkout of change.checkouts) {
    // Before any refusal, so that the commits which it names are there to be used.
    if (existsSync(checkout.repository.commonDir)) await loadPacks(run, checkout.repository, checkout.packs, store)
    plans.push(await planRestoration(checkout, request))
  }
  refuseCollisions(change, plans)
  const left = plans.flatMap((plan) => plan.left)
  const work = plans.filter(({ pending }) => !isEmpty(pending))
  if (work.length === 0) return { restored: [], left, id: undefined }
  for (const { pending } of work) await requireObjects(pending, request)

  const reverse = { ...newChange(`git_undo of ${change.id}`), roots: change.roots, checkouts: [] as CheckoutChange[] }
  await store.whileWriting(async () => {
    for (const plan of work) reverse.checkouts.push(await reversed(plan, request))
    store.write(reverse)
  })
  try {
    for (const { pending } of work) await writeBack(run, pending, store)
  } catch (cause) {
    const remedy = `Nothing is lost: repeat the call once that is put right, or go back with git_undo {"id":"${reverse.id}"}.`
    throw new ToolError('GIT_UNDO_FAILED', `The undo stopped part of the way: ${messageOf(cause)}`, remedy, { cause })
  }
  const checkouts: CheckoutChange[] = []
  for (const checkout of reverse.checkouts) checkouts.push(await asWritten(checkout, request))
  store.write({ ...reverse, checkouts })
  await trim(store)
  return { restored: work.map(({ pending }) => pending), left, id: reverse.id }
}

function refuseCollisions({ id, isOpen }: Change, plans: readonly Restoration[]): void {
  const collisions = [...new Set(plans.flatMap((plan) => plan.collisions))]
  if (collisions.length === 0) return
  if (isOpen) {
    throw new ToolError(
      'GIT_UNDO_COLLISION',
      `Nothing was changed. The end of that call was not seen, so these may hold later edits: ${someOf(collisions)}.`,
      `To get the earlier versions all the same, name them in paths, with the id ${id}.`,
    )
  }
  throw new ToolError(
    'GIT_UNDO_COLLISION',
    `Nothing was changed, because undoing ${id} would overwrite later changes to: ${someOf(collisions)}.`,
    'Restore other files by naming them in paths. To get one of these, move the present file aside and name it in paths. If a later git call changed them, undo that first: list shows them.',
  )
}

/** Objects that had another ref at the time are in the pack of whichever later call removed that ref. */
async function requireObjects(pending: CheckoutChange, { run, store }: RestoreRequest): Promise<void> {
  const { repository } = pending
  const needed = objectsOn('before', pending)
  for (const { before } of pending.files) if (before?.keptIn === 'git') needed.add(before.id)
  if (await hasObjects(run, repository, needed)) return
  const related = [...store.read()]
    .flatMap(({ checkouts }) => checkouts)
    .filter((checkout) => checkout.repository.commonDir === repository.commonDir)
  await loadPacks(run, repository, new Set(related.flatMap(({ packs }) => packs)), store)
  if (await hasObjects(run, repository, needed)) return
  throw new ToolError(
    'GIT_UNDO_INCOMPLETE',
    `Nothing was changed: commits that this undo needs have since been deleted from ${repository.root}.`,
    'Fetch them if a remote has them, or restore uncommitted files alone by naming them in paths.',
  )
}

/** The objects that the refs, the stashes and the index hold on one side of a change. */
function objectsOn(side: 'before' | 'after', { refs, head, stashes, index }: CheckoutChange): Set<string> {
  const entries = index.flatMap((delta) => delta[side].map(partsOf)).filter(({ mode }) => mode !== SUBMODULE_MODE)
  const ids = [
    ...refs.map((delta) => delta[side]),
    head?.[side].commit,
    ...[...(stashes?.[side] ?? []), ...entries].map(({ id }) => id),
  ]
  return new Set(ids.filter((id) => typeof id === 'string'))
}

function swapped<Value, Rest extends Omit<Delta<Value>, 'name'>>(delta: Rest): Rest {
  return { ...delta, before: delta.after, after: delta.before }
}

/** Saves all that the undo will replace. */
async function reversed({ pending, refs }: Restoration, request: RestoreRequest): Promise<CheckoutChange> {
  const { run, store } = request
  const { repository, head, stashes } = pending
  const going = objectsOn('after', pending)
  const staying = refs
    ? tipsOf(refs)
        .difference(going)
        .union(objectsOn('before', { ...pending, index: [] }))
    : going
  const orphans = await objectsOnlyIn(run, repository, going, staying)
  const pack = orphans.size > 0 ? await savePack(run, repository, orphans, store) : undefined
  if (orphans.size > 0 && !pack) throw noRoomFor('the commits that it would remove')

  const saveFiles = async (root: string, files: CheckoutChange['files']): Promise<Delta<Version | null>[]> => {
    const tree = new Tree(root, store)
    const saved: Delta<Version | null>[] = []
    await paced(files, async ({ name, before }) => {
      const stats = tree.fileStat(name)
      if (stats && stats.size > store.maxBytes) throw noRoomFor(shownPath(request.from, repository, name))
      saved.push({ name, before: stats ? await tree.save(name, stats) : null, after: before })
    })
    return saved
  }
  return {
    repository,
    files: await saveFiles(repository.root, pending.files),
    gitFiles: await saveFiles(repository.commonDir, pending.gitFiles),
    index: pending.index.map(({ name, before, after }) => ({ name, before: after, after: before })),
    refs: pending.refs.map(swapped),
    reflogs: pending.reflogs?.map(swapped),
    head: head && swapped(head),
    stashes: stashes && swapped(stashes),
    // The first change's packs go along, so that its reflog's commits last as long as this one does.
    packs: [...(pack ? [pack] : []), ...(pending.reflogs?.length ? pending.packs : [])],
  }
}

function noRoomFor(what: string): ToolError {
  const remedy = 'Ask the user to raise snapshotMaxMb, or restore other files by naming them in paths.'
  return new ToolError('GIT_UNSAVED', `Nothing was changed: the undo has no room to save ${what}.`, remedy)
}

/** Git may write a blob with other line endings, so the reverse change notes the bytes that are really there. */
async function asWritten(reverse: CheckoutChange, { store }: RestoreRequest): Promise<CheckoutChange> {
  const tree = new Tree(reverse.repository.root, store)
  const files: Delta<Version | null>[] = []
  await paced(reverse.files, async (delta) => {
    const after = await tree.version(delta.name)
    if (!isSameVersion(delta.before, after)) files.push({ ...delta, after })
  })
  return { ...reverse, files }
}
