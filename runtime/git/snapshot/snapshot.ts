// The net under one call: `cover` before git writes, and `close` afterwards, which keeps only what the call changed.
import { existsSync } from 'node:fs'
import { messageOf } from '../../core/errors.ts'
import { isWithin } from '../../core/paths.ts'
import { type Repository, findRepository, nearestExisting, realPath } from '../run/repository.ts'
import { type Allowance, Baseline } from './baseline.ts'
import { type Change, type CheckoutChange, isEmpty, shownPath, unchanged } from './change.ts'
import { type Comparison, compare } from './compare.ts'
import { discarded, inTheWay, overwritten, worktreesNamed } from './endangered.ts'
import { type Losses, lossesIn } from './losses.ts'
import { type Name, nameIn, someOf } from './names.ts'
import { objectsOnlyIn, savePack } from './objects.ts'
import { FILE_KINDS, type Reach } from './reach.ts'
import { tipsOf } from './refs.ts'
import { type GitAccess, type RunGit, gitRunner } from './runner.ts'
import { type SnapshotConfig, SnapshotStore, newChange } from './store.ts'
import { trim } from './trim.ts'

const MOST_FILES = 50_000
/** A cancelled call may have changed things too, so closing has a clock of its own. */
const CLOSE_TIMEOUT_MS = 120_000
const SUBMODULES_AT_ONCE = 4

export interface SnapshotOptions extends GitAccess {
  /** The tool or the shell command, for the list of changes. */
  readonly call: string
  /** The root of the repository in which `git_undo` looks by default, if there is one. */
  readonly home: string | undefined
  readonly config: SnapshotConfig
}

export class Snapshot {
  readonly #options: SnapshotOptions
  readonly #store: SnapshotStore
  readonly #run: RunGit
  readonly #room: Allowance
  readonly #identity: ReturnType<typeof newChange>
  readonly #baselines = new Map<string, Baseline>()
  readonly #roots = new Set<string>()
  readonly #reaches: Reach[] = []

  constructor(options: SnapshotOptions) {
    this.#options = options
    this.#store = new SnapshotStore(options.config)
    this.#run = gitRunner(options)
    this.#identity = newChange(options.call)
    const { maxBytes } = this.#store
    this.#room = { files: MOST_FILES, bytes: maxBytes, largestFile: maxBytes }
  }

  /** Saves what these commands could lose. Returns the names of what is in danger and could not be saved. */
  async cover(reaches: readonly Reach[]): Promise<string[]> {
    const { usage } = this.#store
    const unsaved = new Set<string>()
    this.#reaches.push(...reaches)
    usage.writers++
    try {
      for (const reach of reaches) for (const name of await this.#coverOne(reach)) unsaved.add(name)
      if (this.#baselines.size > 0) this.#store.write(this.#openChange())
      return [...unsaved]
    } finally {
      usage.writers--
    }
  }

  /** Stores what has changed. Returns what the model must be told, if work was removed. It never throws. */
  async close(): Promise<string | undefined> {
    if (this.#baselines.size === 0) return undefined
    const store = this.#store
    store.usage.writers++
    try {
      return this.#noteOn(await this.#record().finally(() => store.usage.writers--))
    } catch (error) {
      return `What this call changed could not be worked out (${messageOf(error)}). ${this.#undoCall()} has the uncommitted files from before it.`
    } finally {
      await trim(store).catch((error: unknown) => console.warn(`dsh-kit: ${store.folder}: ${messageOf(error)}`))
    }
  }

  /** Whether `close` would store a change now. If that cannot be told, `close` says why. */
  async hasChanged(): Promise<boolean> {
    const options = { rescans: this.#rescans, pushes: false, ownsShared: true, nested: [] }
    for (const baseline of this.#baselines.values()) {
      const comparison = await compare(this.#run, baseline, this.#store, options).catch(() => undefined)
      if (!comparison || !isEmpty(comparison.change)) return true
    }
    return this.#baselines.size === 0 || this.#reaches.some((reach) => reach.pushes)
  }

  /** A later command can take out of the index what an earlier one wrote to the files. */
  get #rescans(): boolean {
    return this.#reaches.some(
      (reach, at, all) => reach.bypassesIndex || reach.hasCompany || (reach.revisions && at < all.length - 1),
    )
  }

  get #from(): string {
    const { home } = this.#options
    const [first = ''] = this.#roots
    return home !== undefined && [...this.#roots].every((root) => isWithin(home, root)) ? home : first
  }

  async #coverOne(reach: Reach): Promise<string[]> {
    const repository = repositoryAround(reach.folder)
    if (!repository) return []
    this.#store.create()
    this.#roots.add(repository.root)
    const unsaved: string[] = []
    const save = async (baseline: Baseline, names: readonly Name[]): Promise<void> => {
      for (const name of names) {
        if (!(await baseline.saveAll(name))) unsaved.push(shownPath(this.#from, baseline.repository, name))
      }
    }
    for (const baseline of await this.#withSubmodules(repository)) {
      const isOwn = baseline.repository.root === repository.root
      await save(baseline, overwritten(baseline, reach))
      if (isOwn) await save(baseline, await inTheWay(this.#run, baseline, reach))
      await save(baseline, discarded(baseline, reach))
      if (isOwn && reach.prunes && !(await this.#saveUnpushed(baseline)))
        unsaved.push('the commits that are not pushed')
    }
    const { folder, removesWorktree } = reach
    for (const worktree of removesWorktree ? worktreesNamed(repository, folder, removesWorktree) : []) {
      for (const baseline of await this.#withSubmodules(worktree)) {
        await baseline.saveWorktreeFolder()
        await save(baseline, discarded(baseline, { folder: worktree.root, discards: FILE_KINDS }))
      }
    }
    return unsaved
  }

  async #withSubmodules(repository: Repository): Promise<Baseline[]> {
    const baseline =
      this.#baselines.get(repository.root) ?? (await Baseline.take(this.#run, repository, this.#store, this.#room))
    this.#baselines.set(repository.root, baseline)
    const all = [baseline]
    for (let start = 0; start < baseline.submodules.length; start += SUBMODULES_AT_ONCE) {
      const batch = baseline.submodules.slice(start, start + SUBMODULES_AT_ONCE)
      all.push(...(await Promise.all(batch.map((submodule) => this.#withSubmodules(submodule)))).flat())
    }
    return all
  }

  /** Objects are otherwise saved after the call, once it is known which of them lost their ref. */
  async #saveUnpushed(baseline: Baseline): Promise<boolean> {
    const isOnlyHousekeeping = this.#reaches.every(({ prunes, discards }) => prunes && !discards)
    if (isOnlyHousekeeping || baseline.packs.length > 0) return true
    const { repository, refs, status } = baseline
    const pushed = new Set([...refs.refs].flatMap(([name, id]) => (name.startsWith('refs/remotes/') ? id : [])))
    const tips = [...tipsOf(refs), ...baseline.stagedBlobs(status.keys())]
    const ids = await objectsOnlyIn(this.#run, repository, tips, pushed)
    const pack = await savePack(this.#run, repository, ids, this.#store)
    if (pack) baseline.packs.push(pack)
    return pack !== undefined
  }

  /** What is stored while the call runs, in case dsh ends before it does. */
  #openChange(): Change {
    const checkouts = [...this.#baselines.values()].map(({ repository, files, gitFiles, packs }): CheckoutChange => {
      const savedOf = (versions: Baseline['files'] | Baseline['gitFiles']): CheckoutChange['files'] =>
        [...versions].flatMap(([name, before]) => (before?.keptIn ? { name, before, after: null } : []))
      return { ...unchanged(repository), files: savedOf(files), gitFiles: savedOf(gitFiles), packs }
    })
    return { ...this.#identity, roots: [...this.#roots], checkouts, isOpen: true }
  }

  async #record(): Promise<Losses> {
    const run = gitRunner({ ...this.#options, signal: AbortSignal.timeout(CLOSE_TIMEOUT_MS) })
    const pushes = this.#reaches.some((reach) => reach.pushes)
    const rescans = this.#rescans
    const checkouts: CheckoutChange[] = []
    const losses: Losses = { saved: [], unsaved: [], unseen: [] }
    const refsByRepository = new Map<string, Comparison['refs']>()
    const [outermost] = this.#baselines.values()
    if (outermost && !existsSync(outermost.repository.commonDir)) throw new Error('its git folder is gone')
    // A nested repository that is gone, git folder and all, counts as files of the one around it.
    const baselines = [...this.#baselines.values()].filter(({ repository }) => existsSync(repository.commonDir))
    for (const baseline of baselines) {
      const { root, commonDir } = baseline.repository
      const nested = baselines.flatMap(({ repository }) => nameIn(root, repository.root) || [])
      const ownsShared = !refsByRepository.has(commonDir)
      const { change, refs } = await compare(run, baseline, this.#store, { rescans, pushes, ownsShared, nested })
      if (ownsShared) refsByRepository.set(commonDir, refs)
      if (isEmpty(change)) continue
      const remaining = refs ?? refsByRepository.get(commonDir) ?? baseline.refs
      const leftIndex = refs ? change.index.map(({ name }) => name) : baseline.status.keys()
      checkouts.push(await this.#withOrphans(run, baseline, change, tipsOf(remaining), leftIndex, losses))
    }
    const removed = someOf([...losses.saved, ...losses.unsaved]) || undefined
    const change = { ...this.#identity, roots: [...this.#roots], checkouts, removed, pushed: pushes || undefined }
    if (checkouts.length > 0 || pushes) this.#store.write(change)
    else this.#store.remove(change)
    return losses
  }

  /** Saves the objects that the call left with no ref, and adds what it removed to `losses`. */
  async #withOrphans(
    run: RunGit,
    baseline: Baseline,
    change: CheckoutChange,
    tips: ReadonlySet<string>,
    leftIndex: Iterable<Name>,
    losses: Losses,
  ): Promise<CheckoutChange> {
    const { repository } = baseline
    const oldTips = tipsOf(baseline.refs)
    const isPacked = change.packs.length > 0
    const orphans = await objectsOnlyIn(run, repository, [...oldTips, ...baseline.stagedBlobs(leftIndex)], tips)
    const pack = orphans.size > 0 && !isPacked ? await savePack(run, repository, orphans, this.#store) : undefined
    // What was pruned in the same call can no longer be listed.
    if (isPacked) for (const id of oldTips.difference(tips)) orphans.add(id)
    let newObjects: Promise<Set<string>> | undefined
    const evidence = {
      store: this.#store,
      orphans,
      areOrphansSaved: orphans.size === 0 || isPacked || pack !== undefined,
      isByGit: (name: Name): boolean =>
        this.#reaches.some(
          (reach) =>
            !reach.hasCompany || reach.discards?.includes('ignored') || overwritten(baseline, reach).includes(name),
        ),
      movesWork: this.#reaches.every((reach) => reach.movesWork),
      newObjects: () => (newObjects ??= objectsOnlyIn(run, repository, tips, oldTips)),
    }
    const found = await lossesIn(baseline, change, evidence, this.#from)
    for (const kind of ['saved', 'unsaved', 'unseen'] as const) losses[kind] = losses[kind].concat(found[kind])
    return pack ? { ...change, packs: [pack] } : change
  }

  #noteOn({ saved, unsaved, unseen }: Losses): string | undefined {
    const sentences = [
      saved.length > 0 &&
        `This call removed or overwrote local work: ${someOf(saved)}. If that was not meant, ${this.#undoCall()} brings it back.`,
      unsaved.length > 0 &&
        `It removed work that was too large to save, which git_undo cannot restore: ${someOf(unsaved)}.`,
      unseen.length > 0 &&
        `It wrote into an ignored folder that was too large to save. Any earlier version of these is gone: ${someOf(unseen)}.`,
    ]
    return sentences.filter(Boolean).join(' ') || undefined
  }

  #undoCall(): string {
    const repoDir = this.#from === this.#options.home ? undefined : this.#from
    return `git_undo ${JSON.stringify({ id: this.#identity.id, repoDir })}`
  }
}

/** The repository that holds a folder, or would hold it once the command has made the folder. */
export function repositoryAround(folder: string): Repository | undefined {
  try {
    return findRepository(nearestExisting(realPath(folder)))
  } catch {
    return undefined
  }
}
