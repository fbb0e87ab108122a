// One checkout as it was before a call, with copies of the files that git could not bring back.
import { join } from 'node:path'
import { SUBMODULE_MODE } from '../raw-paths.ts'
import { type Repository, repositoryAt } from '../run/repository.ts'
import type { RunGit } from '../run/runner.ts'
import type { Version } from './change.ts'
import { IndexListing, partsOf, readIndex } from './index-listing.ts'
import { type Name, isUnder, nameIn, nameOf, parentsOf, readable } from './names.ts'
import { paced } from './pace.ts'
import { FILE_KINDS, type FileKind } from './reach.ts'
import { type Reflogs, readDangling, readReflogs } from './reflogs.ts'
import { type Refs, readRefs } from './refs.ts'
import type { Scope } from './scope.ts'
import { IGNORED, UNTRACKED, filteredFiles, stateFiles, statusOf } from './state.ts'
import { MEGABYTE, type SnapshotStore } from './store.ts'
import { Tree, stamped } from './tree.ts'

/** How much may still be saved. */
export interface Allowance {
  files: number
  bytes: number
  readonly largestFile: number
}

/** What is saved of each kind even when nothing in the command points at it. Beyond that, only what is in danger. */
const ROUTINE: Readonly<Record<FileKind, Allowance>> = {
  edited: { files: 20_000, bytes: 500 * MEGABYTE, largestFile: 100 * MEGABYTE },
  untracked: { files: 5000, bytes: 200 * MEGABYTE, largestFile: 50 * MEGABYTE },
  ignored: { files: 1000, bytes: 20 * MEGABYTE, largestFile: 2 * MEGABYTE },
}
/** A folder with more files than this is taken for dependencies or build output. */
const MOST_IN_ROUTINE_FOLDER = 200
const MOST_FOLDER_LOOKS = 2000

export class Baseline {
  readonly repository: Repository
  readonly takenAt: number = Date.now()
  /** How much of it has been read. */
  level: Scope['level'] | undefined
  status: ReadonlyMap<Name, string> = new Map()
  index: IndexListing = new IndexListing()
  refs!: Refs
  /** Read only for a command that may remove entries. */
  reflogs: Reflogs = new Map()
  /** The files that git has no exact copy of. A version with no `keptIn` could not be saved. */
  readonly files: Map<Name, Version | null> = new Map()
  readonly gitFiles: Map<Name, Version> = new Map()
  /** Files and folders that were not saved, or not whole. */
  readonly skipped: Map<Name, FileKind> = new Map()
  readonly packs: string[] = []
  readonly submodules: Baseline[] = []
  readonly tree: Tree
  readonly #gitTree: Tree
  /** The files and folders of which a status was taken. */
  readonly #statusCovers: Name[] = []
  /** Shared by all checkouts of one snapshot. */
  readonly #room: Allowance

  constructor(repository: Repository, store: SnapshotStore, room: Allowance) {
    this.repository = repository
    this.tree = new Tree(repository.root, store)
    this.#gitTree = new Tree(repository.commonDir, store)
    this.#room = room
  }

  /** Reads and saves what a scope holds beyond the earlier ones. Returns the submodules that it finds. */
  async cover(run: RunGit, scope: Scope): Promise<Repository[]> {
    const { repository, level } = this
    if (level === 'files' || (level && scope.level === 'refs')) return []
    const needsIndex = scope.level !== 'refs' && level !== 'index'
    const [status, filtered, index, refs] = await Promise.all([
      statusOf(run, repository, scope),
      scope.level === 'files' ? filteredFiles(run, repository) : [],
      needsIndex ? readIndex(run, repository) : this.index,
      level ? this.refs : readRefs(run, repository),
    ])
    // What an earlier status showed stays, since it tells how things were before the call.
    Object.assign(this, { status: new Map([...status, ...this.status]), index, refs })
    if (!level) await this.#saveGitFiles(stateFiles(this.#gitTree, repository))
    if (scope.level !== 'refs') this.#statusCovers.push(...(scope.level === 'index' ? scope.paths.map(nameOf) : ['']))
    const { submodules, marked } = scope.level === 'files' ? this.#readIndexMarks() : { submodules: [], marked: [] }
    if (scope.level === 'files') await this.#saveRoutinely([...marked, ...filtered], submodules)
    this.level = scope.level
    return submodules
  }

  withSubmodules(): Baseline[] {
    return [this, ...this.submodules.flatMap((submodule) => submodule.withSubmodules())]
  }

  async noteReflogs(run: RunGit, withDangling: boolean): Promise<void> {
    const logs = [...(await readReflogs(run, this.repository))]
    if (withDangling) logs.push(await readDangling(run, this.repository))
    this.reflogs = new Map([...logs, ...this.reflogs])
  }

  /** Saves all that is at this name, as far as there is room. Returns whether nothing is left unsaved. */
  async saveAll(name: Name): Promise<boolean> {
    if (!this.tree.stat(name) && !this.files.has(name)) this.files.set(name, null)
    const names = await this.#list(name, this.#room.files)
    if (!names || !(await this.#saveWithin(names, this.#room))) return false
    this.skipped.delete(name)
    return true
  }

  /** Git's own folder for a linked worktree goes when the worktree does. */
  async saveWorktreeFolder(): Promise<void> {
    const own = nameIn(this.repository.commonDir, this.repository.gitDir)
    if (own) await this.#saveGitFiles([...this.#gitTree.filesAt(own)])
  }

  isIgnored(name: Name): boolean {
    return [name, ...parentsOf(name)].some((each) => this.status.get(each) === IGNORED)
  }

  isInSkipped(name: Name): boolean {
    return this.skipped.has(name) || parentsOf(name).some((parent) => this.skipped.has(parent))
  }

  /** The version that a file had. Undefined says that it lay in a folder which was not looked into. */
  versionOf(name: Name): Version | null | undefined {
    const saved = this.files.get(name)
    if (saved !== undefined) return saved
    const [entry] = this.index.entriesOf(name)
    const isInSubmodule = (): boolean =>
      parentsOf(name).some((parent) =>
        this.index.entriesOf(parent).some((each) => partsOf(each).mode === SUBMODULE_MODE),
      )
    if (entry === undefined) return this.isInSkipped(name) || isInSubmodule() ? undefined : null
    const { tag, mode, id } = partsOf(entry)
    // A marked entry whose file was there is among the saved ones.
    return tag !== 'H' || mode === SUBMODULE_MODE ? null : { id, mode: parseInt(mode, 8), keptIn: 'git' }
  }

  /** The blobs in the index that no commit may hold. */
  stagedBlobs(names: Iterable<Name>): string[] {
    const mayBeStaged = (name: Name): boolean => {
      const letters = this.status.get(name)
      return letters ? !/^( [^A]|!!)/.test(letters) : !this.#statusCovers.some((folder) => isUnder(folder, name))
    }
    return [...names]
      .filter(mayBeStaged)
      .flatMap((name) => this.index.entriesOf(name).map(partsOf))
      .flatMap(({ mode, id }) => (mode === SUBMODULE_MODE ? [] : id))
  }

  /** `hidden` are the files whose edits no status shows. */
  async #saveRoutinely(hidden: Name[], submodules: readonly Repository[]): Promise<void> {
    const names: Record<FileKind, Name[]> = { edited: hidden, untracked: [], ignored: [] }
    for (const [name, letters] of this.status) {
      names[letters === IGNORED ? 'ignored' : letters === UNTRACKED ? 'untracked' : 'edited'].push(name)
    }
    // What is near the root is the likeliest to be a person's own, as `.env` is.
    names.ignored.sort((one, other) => parentsOf(one).length - parentsOf(other).length)
    // In a linked worktree or a submodule this is a file, which goes with the checkout.
    if (this.tree.fileStat('.git')) names.edited.push('.git')

    for (const kind of FILE_KINDS) {
      const allowance = { ...ROUTINE[kind] }
      let looks = MOST_FOLDER_LOOKS
      await paced(names[kind], async (name) => {
        if (kind === 'ignored' && allowance.files === 0) return void this.skipped.set(name, kind)
        const isFolder = this.tree.isFolder(name)
        if (kind === 'edited' && !this.tree.fileStat(name)) this.files.set(name, null)
        if (isFolder && submodules.some(({ root }) => nameIn(this.tree.root, root) === name)) return
        const files = await this.#list(name, isFolder ? Math.min(MOST_IN_ROUTINE_FOLDER, looks) : 1)
        if (isFolder) looks = Math.max(0, looks - (files?.length ?? MOST_IN_ROUTINE_FOLDER))
        if (!files || !(await this.#saveWithin(files, allowance))) this.skipped.set(name, kind)
      })
    }
  }

  /** The submodules that are checked out, and the files whose edits a mark hides from the status. */
  #readIndexMarks(): { submodules: Repository[]; marked: Name[] } {
    const submodules = new Map<Name, Repository>()
    const marked: Name[] = []
    for (const { entry, name } of this.index.unusual()) {
      if (partsOf(entry).mode === SUBMODULE_MODE) {
        const submodule = this.tree.isFolder(name) && repositoryAt(join(this.repository.root, readable(name)))
        if (submodule) submodules.set(name, submodule)
      } else if (this.tree.fileStat(name)) marked.push(name)
    }
    return { submodules: [...submodules.values()], marked }
  }

  /** The files at a name, unless there are more than `most` or a folder cannot be read. */
  async #list(name: Name, most: number): Promise<Name[] | undefined> {
    const names: Name[] = []
    try {
      await paced(this.tree.filesAt(name).take(most + 1), (file) => names.push(file))
    } catch {
      return undefined
    }
    return names.length > most ? undefined : names
  }

  /** Saves those that fit, and returns whether all did. */
  async #saveWithin(names: readonly Name[], allowance: Allowance): Promise<boolean> {
    const limits = new Set([allowance, this.#room])
    let isWhole = true
    await paced(names, async (name) => {
      const stats = this.files.get(name)?.keptIn ? undefined : this.tree.fileStat(name)
      if (!stats) return
      const { size } = stats
      const fits = limits.values().every((limit) => limit.files > 0 && size <= Math.min(limit.bytes, limit.largestFile))
      const saved = fits ? await this.tree.save(name, stats).catch(() => undefined) : undefined
      this.files.set(name, saved ?? stamped(stats))
      isWhole &&= saved !== undefined
      for (const limit of saved ? limits : []) {
        limit.files--
        limit.bytes -= size
      }
    })
    return isWhole
  }

  async #saveGitFiles(names: readonly Name[]): Promise<void> {
    await paced(names, async (name) => {
      const stats = this.gitFiles.has(name) ? undefined : this.#gitTree.fileStat(name)
      if (stats) this.gitFiles.set(name, await this.#gitTree.save(name, stats))
    })
  }
}
