// Holds a stored change against the present, to find what undoing it must write and what has been changed since.
import { existsSync } from 'node:fs'
import { type Name, isUnder, parentsOf, readable, recordsOf } from '../names.ts'
import { realPath } from '../run/repository.ts'
import type { RunGit } from '../run/runner.ts'
import {
  type CheckoutChange,
  type FileDelta,
  type Stash,
  type Version,
  shownPath,
  shownRef,
  unchanged,
} from './change.ts'
import { readIndex } from './index-listing.ts'
import { paced } from './pace.ts'
import { pendingReflogs } from './reflogs.ts'
import { type Refs, readRefs } from './refs.ts'
import { exists } from './state.ts'
import type { SnapshotStore } from './store.ts'
import { Tree, isSameVersion } from './tree.ts'

/** Git rewrites these of a worktree's own files when it merely looks at it. */
const SCRATCH_FILE = /^worktrees\/[^/]+\/(index|ORIG_HEAD|logs\/.*)$/

export interface Restoration {
  /** What is still to be undone. Each `after` is the present value. */
  readonly pending: CheckoutChange
  readonly refs: Refs | undefined
  readonly collisions: readonly string[]
  /** What stays as it is, without stopping the rest. */
  readonly left: readonly string[]
}

export interface RestoreRequest {
  readonly run: RunGit
  readonly store: SnapshotStore
  /** The folder from which paths are shown. */
  readonly from: string
  /** Set when the caller chose files. One that has been deleted since is then wanted back all the same. */
  readonly byPath: boolean
  /** Set when the call's end was never seen. */
  readonly isOpen: boolean
}

/** Sorts one checkout's part of a change. */
class Sorter {
  readonly collisions: string[] = []
  readonly left: string[] = []
  readonly #change: CheckoutChange
  readonly #request: RestoreRequest

  constructor(change: CheckoutChange, request: RestoreRequest) {
    this.#change = change
    this.#request = request
  }

  async files(): Promise<FileDelta[]> {
    const { store, byPath, isOpen } = this.#request
    const tree = new Tree(this.#change.repository.root, store)
    const pending: FileDelta[] = []
    await paced(this.#change.files, async ({ name, before, after, isDoubtful }) => {
      const now = await tree.version(name, after)
      if (isSameVersion(now, before)) return
      if (isDoubtful && !byPath) this.left.push(`${this.#path(name)} (someone may have edited it; paths restores it)`)
      else if (before && !this.#hasCopy(before)) this.left.push(`${this.#path(name)} (there is no copy of it)`)
      else if (isSameVersion(now, after) || (byPath && (isOpen || !now))) pending.push({ name, before, after: now })
      else this.collisions.push(this.#path(name))
    })
    for (const name of obstacles(tree, pending)) this.collisions.push(this.#path(name))
    return pending
  }

  async gitFiles(): Promise<FileDelta[]> {
    const tree = new Tree(this.#change.repository.commonDir, this.#request.store)
    const pending: FileDelta[] = []
    await paced(this.#change.gitFiles, async ({ name, before, after }) => {
      const now = await tree.version(name)
      if (isSameVersion(now, before)) return
      const isUntouched = isSameVersion(now, after) || SCRATCH_FILE.test(name)
      if (isUntouched && (!before || this.#hasCopy(before))) pending.push({ name, before, after: now })
      else if (name === 'config') this.left.push(`git's ${this.#ref('config')} (it has changed since)`)
      else this.collisions.push(`git's ${this.#ref(name)}`)
    })
    for (const name of obstacles(tree, pending)) this.collisions.push(`git's ${this.#ref(name)}`)
    return pending
  }

  async index(): Promise<CheckoutChange['index']> {
    if (this.#change.index.length === 0) return []
    const listing = await readIndex(this.#request.run, this.#change.repository)
    return this.#change.index.filter(({ name, before, after }) => {
      const now = listing.entriesOf(name).join()
      if (now !== before.join() && now !== after.join()) this.collisions.push(`${this.#path(name)} (staged)`)
      return now === after.join()
    })
  }

  refs(now: Refs): CheckoutChange['refs'] {
    return this.#change.refs.filter(({ name, before, after }) => {
      const id = now.refs.get(name) ?? null
      if (id === before || id === after) return id === after
      const was = before ? ` (it was at ${before.slice(0, 12)})` : ''
      const list = name.startsWith('refs/remotes/') ? this.left : this.collisions
      list.push(this.#ref(name) + was)
      return false
    })
  }

  /** The files and the index of a call that moved HEAD make sense only on the commit where it left HEAD. */
  head(now: Refs, touchesFiles: boolean): CheckoutChange['head'] {
    const { head } = this.#change
    if (!head) return undefined
    const isAt = ({ branch, commit }: Refs['head']): boolean => now.head.branch === branch && now.head.commit === commit
    if (isAt(head.after)) return head
    const onlyMovedItsBranch = head.before.branch !== null && head.before.branch === head.after.branch
    if (!isAt(head.before) && (touchesFiles || !onlyMovedItsBranch))
      this.collisions.push(`${this.#ref('HEAD')} (it was at ${head.before.commit?.slice(0, 12) ?? 'no commit'})`)
    return undefined
  }

  /** A branch is not moved or deleted under a worktree that the call did not know to be on it. */
  async checkBranchesInUse({ refs, head }: Pick<CheckoutChange, 'refs' | 'head'>): Promise<void> {
    const { root } = this.#change.repository
    const branches = new Set([...refs.map(({ name }) => name), head?.before.branch])
    if (![...branches].some((name) => name?.startsWith('refs/heads/'))) return
    const output = await this.#request.run(root, ['for-each-ref', '--format=%(refname) %(worktreepath)', 'refs/heads'])
    for (const line of recordsOf(output, '\n')) {
      const [name = ''] = line.split(' ', 1)
      const worktree = readable(line.slice(name.length + 1))
      if (!branches.has(name) || !worktree || (head && realPath(worktree) === root)) continue
      this.collisions.push(`${this.#ref(name)} (it is checked out in ${worktree})`)
    }
  }

  #hasCopy({ id, keptIn }: Version): boolean {
    return keptIn === 'git' || (keptIn === 'store' && existsSync(this.#request.store.pathOf(id)))
  }

  #path(name: Name): string {
    return shownPath(this.#request.from, this.#change.repository, name)
  }

  #ref(name: Name): string {
    return shownRef(this.#request.from, this.#change.repository, name)
  }
}

export async function planRestoration(change: CheckoutChange, request: RestoreRequest): Promise<Restoration> {
  const { repository } = change
  const isThere = exists(repository)
  const comesBack = change.files.some(({ name, before }) => name === '.git' && before)
  const hasMoved = realPath(repository.root) !== repository.root || !existsSync(repository.commonDir)
  if (hasMoved || (!isThere && !comesBack && !request.byPath)) {
    const collisions = [`${repository.root} (it is no longer that checkout)`]
    return { pending: unchanged(repository), refs: undefined, collisions, left: [] }
  }
  const sorter = new Sorter(change, request)
  const { collisions, left } = sorter
  const onDisk = { ...unchanged(repository), files: await sorter.files(), gitFiles: await sorter.gitFiles() }
  if (!isThere) return { pending: onDisk, refs: undefined, collisions, left }

  const now = await readRefs(request.run, repository)
  const index = await sorter.index()
  const moves = { refs: sorter.refs(now), head: sorter.head(now, onDisk.files.length + index.length > 0) }
  await sorter.checkBranchesInUse(moves)
  const stashes = change.stashes && stashesToRestore(change.stashes, now.stashes)
  const reflogs = pendingReflogs(repository, change.reflogs ?? [])
  return { pending: { ...onDisk, index, ...moves, reflogs, stashes, packs: change.packs }, refs: now, collisions, left }
}

/** What would have to go for these files to be written, and is not going: a file for a folder, or the reverse. */
function obstacles(tree: Tree, pending: readonly FileDelta[]): Set<Name> {
  const going = new Set(pending.flatMap(({ name, before }) => (before ? [] : name)))
  const found = new Set<Name>()
  for (const { name } of pending.filter(({ before }) => before)) {
    const inTheWay = tree.isFolder(name)
      ? [...tree.filesAt(name)]
      : parentsOf(name).filter((parent) => !tree.isFolder(parent) && tree.stat(parent))
    for (const obstacle of inTheWay) if (!going.has(obstacle)) found.add(obstacle)
  }
  return found
}

/** Takes out the stashes that the call made and puts back those that it dropped. Later ones stay on top. */
function stashesToRestore(
  { before, after }: NonNullable<CheckoutChange['stashes']>,
  now: readonly Stash[],
): CheckoutChange['stashes'] {
  const isIn = (list: readonly Stash[], { id }: Stash): boolean => list.some((other) => other.id === id)
  const earlier = before.filter((stash) => isIn(now, stash) || !isIn(after, stash))
  const wanted = [...earlier, ...now.filter((stash) => !isIn(before, stash) && !isIn(after, stash))]
  const isSame = wanted.length === now.length && wanted.every(({ id }, at) => now[at]?.id === id)
  return isSame ? undefined : { before: wanted, after: now }
}

/** The part of a change that concerns the files under these names, and their entries in the index. */
export function limitedTo(change: CheckoutChange, matches: (name: Name) => boolean): CheckoutChange {
  const isChosen = ({ name }: { name: Name }): boolean => matches(name) && !isUnder('.git', name)
  const { repository, packs } = change
  return { ...unchanged(repository), packs, files: change.files.filter(isChosen), index: change.index.filter(isChosen) }
}
