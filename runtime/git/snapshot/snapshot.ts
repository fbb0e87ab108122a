// The net under one call: `cover` before git writes, and `close` afterwards, which keeps only what the call changed.
import { messageOf } from '../../core/errors.ts'
import type { Company, Ending } from '../../core/gate.ts'
import { isWithin } from '../../core/paths.ts'
import { type Name, someOf } from '../names.ts'
import { type Repository, repositoryAround } from '../run/repository.ts'
import { type GitAccess, type RunGit, gitRunner } from '../run/runner.ts'
import { Baseline } from './baseline.ts'
import { type Change, type CheckoutChange, type Version, hasDoubtsOnly, shownPath, unchanged } from './change.ts'
import type { Allowance } from './copies.ts'
import { discarded, overwritten, worktreesNamed } from './endangered.ts'
import { inTheWay } from './in-the-way.ts'
import { noteOn } from './losses.ts'
import { objectsOnlyIn, savePack } from './objects.ts'
import { FILE_KINDS, type Reach } from './reach.ts'
import { recordChanges } from './record.ts'
import { objectsIn } from './reflogs.ts'
import { tipsOf } from './refs.ts'
import { EVERYTHING, type Scope, scopeOf } from './scope.ts'
import { withStashFiles } from './stash-files.ts'
import { type SnapshotConfig, SnapshotStore, newChange } from './store.ts'
import { trim } from './trim.ts'

const MOST_FILES = 50_000
const SUBMODULES_AT_ONCE = 4
/** A cancelled call may have changed things too, so closing has a clock of its own. */
const CLOSE_TIMEOUT_MS = 120_000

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
  /** By their roots. Each checkout comes before its submodules. */
  readonly #baselines = new Map<string, Baseline>()
  readonly #roots = new Set<string>()
  readonly #reaches: Reach[] = []
  #isStored = false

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
    const first = this.#reaches.length
    this.#reaches.push(...reaches)
    return this.#store.whileWriting(async () => {
      const unsaved = new Set<string>()
      for (const [at, given] of reaches.entries()) {
        const repository = repositoryAround(given.folder)
        if (!repository) continue
        this.#roots.add(repository.root)
        const baseline = await this.#baselineOf(repository, await scopeOf(this.#run, repository, reaches))
        const reach = this.#reaches.length === 1 ? await withStashFiles(this.#run, baseline, given) : given
        this.#reaches[first + at] = reach
        for (const name of await this.#saveEndangered(baseline, reach)) unsaved.add(name)
      }
      this.#storeOpenChange()
      return [...unsaved]
    })
  }

  /** Takes the snapshot of a checkout's files ahead of the write, for checks that can use what it finds. */
  async look(repository: Repository): Promise<Baseline> {
    return this.#store.whileWriting(() => this.#baselineOf(repository, EVERYTHING))
  }

  /** Stores what has changed. The note says what the model must be told, if work was removed. It never throws. */
  async close(company: Company = 'none'): Promise<Ending> {
    if (this.#roots.size === 0 || this.#baselines.size === 0) return { hasActed: false }
    const store = this.#store
    try {
      return await store.whileWriting(() => this.#record(company))
    } catch (error) {
      const note = `What this call changed could not be worked out (${messageOf(error)}). ${this.#undoCall()} has the uncommitted files from before it.`
      return { note, hasActed: true }
    } finally {
      await trim(store).catch((error: unknown) => console.warn(`dsh-kit: ${store.folder}: ${messageOf(error)}`))
    }
  }

  /** The folder from which paths are shown. */
  get #from(): string {
    const { home } = this.#options
    const [first = ''] = this.#roots
    return home !== undefined && [...this.#roots].every((root) => isWithin(home, root)) ? home : first
  }

  async #baselineOf(repository: Repository, scope: Scope): Promise<Baseline> {
    if (this.#baselines.size === 0) this.#store.create()
    const baseline = this.#baselines.get(repository.root) ?? new Baseline(repository, this.#store, this.#room)
    const submodules = await baseline.cover(this.#run, scope)
    this.#baselines.set(repository.root, baseline)
    while (submodules.length > 0) {
      const batch = submodules.splice(0, SUBMODULES_AT_ONCE).map((submodule) => this.#baselineOf(submodule, scope))
      baseline.submodules.push(...(await Promise.all(batch)))
    }
    return baseline
  }

  /** Returns the names of what did not fit. */
  async #saveEndangered(own: Baseline, reach: Reach): Promise<string[]> {
    const endangered = await inTheWay(this.#run, own, reach)
    for (const baseline of own.withSubmodules())
      endangered.push([baseline, [...overwritten(baseline, reach), ...discarded(baseline, reach)]])
    for (const worktree of worktreesNamed(own.repository, reach.folder, reach.removesWorktree)) {
      for (const baseline of (await this.#baselineOf(worktree, EVERYTHING)).withSubmodules()) {
        await baseline.saveWorktreeFolder()
        endangered.push([baseline, discarded(baseline, { folder: worktree.root, discards: FILE_KINDS })])
      }
    }
    if (reach.dropsReflogs || reach.prunes) await own.noteReflogs(this.#run, reach.prunes === true)

    const unsaved = reach.prunes && !(await this.#savePrunable(own)) ? ['the commits that are not pushed'] : []
    if (reach.beyondSaving) unsaved.push(reach.beyondSaving)
    for (const [baseline, names] of endangered) {
      for (const name of names)
        if (!(await baseline.copies.saveAll(name))) unsaved.push(shownPath(this.#from, baseline.repository, name))
    }
    return unsaved
  }

  /** Objects are otherwise saved after the call, once it is known which of them lost their ref. */
  async #savePrunable(baseline: Baseline): Promise<boolean> {
    if (baseline.packs.length > 0) return true
    const { repository, refs, status, reflogs } = baseline
    const keepsRefs = this.#reaches.every(({ prunes, discards }) => prunes && !discards)
    const pushed = [...refs.refs].flatMap(([name, id]) => (name.startsWith('refs/remotes/') ? id : []))
    const tips = [
      ...tipsOf(refs),
      ...refs.held,
      ...baseline.stagedBlobs(status.keys()),
      ...objectsIn([...reflogs.values()].flat()),
    ]
    const ids = await objectsOnlyIn(this.#run, repository, tips, keepsRefs ? tipsOf(refs) : new Set(pushed))
    if (ids.size === 0) return true
    const pack = await savePack(this.#run, repository, ids, this.#store)
    if (pack) baseline.packs.push(pack)
    return pack !== undefined
  }

  /** In case dsh ends before the call does. With no copy made, there would be nothing to get from it. */
  #storeOpenChange(): void {
    const savedOf = (versions: ReadonlyMap<Name, Version | null>): CheckoutChange['files'] =>
      [...versions].flatMap(([name, before]) => (before?.keptIn ? { name, before, after: null } : []))
    const checkouts = [...this.#baselines.values()].map(({ repository, copies, gitFiles, packs }): CheckoutChange => {
      return { ...unchanged(repository), files: savedOf(copies.files), gitFiles: savedOf(gitFiles), packs }
    })
    if (checkouts.every(({ files, packs }) => files.length + packs.length === 0)) return
    this.#store.write({ ...this.#identity, roots: [...this.#roots], checkouts, isOpen: true })
    this.#isStored = true
  }

  async #record(company: Company): Promise<Ending> {
    const { checkouts, losses } = await recordChanges([...this.#baselines.values()], {
      run: gitRunner({ ...this.#options, signal: AbortSignal.timeout(CLOSE_TIMEOUT_MS) }),
      store: this.#store,
      reaches: this.#reaches,
      from: this.#from,
      isShared: company !== 'none',
    })
    const removed = someOf([...losses.saved, ...losses.unsaved]) || undefined
    const pushed = (company === 'none' && this.#reaches.some((reach) => reach.pushes)) || undefined
    // Another git call has stored a change of its own, and this one is most likely the same.
    const isDoubtful = company === 'watched' || (checkouts.length > 0 && checkouts.every(hasDoubtsOnly)) || undefined
    const change: Change = { ...this.#identity, roots: [...this.#roots], checkouts, removed, pushed, isDoubtful }
    const hasActed = !isDoubtful && (checkouts.length > 0 || pushed === true)
    const mayHoldWork =
      removed || (checkouts.length > 0 && this.#reaches.some((reach) => reach.bypassesIndex ?? reach.writes))
    if (hasActed || mayHoldWork) this.#store.write(change)
    else if (this.#isStored) this.#store.remove(change)
    return { hasActed, note: noteOn(losses, this.#undoCall()) }
  }

  #undoCall(): string {
    const repoDir = this.#from === this.#options.home ? undefined : this.#from
    return `git_undo ${JSON.stringify({ id: this.#identity.id, repoDir })}`
  }
}
