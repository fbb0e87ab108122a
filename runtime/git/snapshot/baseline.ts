// One checkout as it was before a call: its refs, its index and its files.
import { join } from 'node:path'
import { type Name, isUnder, nameIn, nameOf, parentsOf, readable } from '../names.ts'
import { SUBMODULE_MODE } from '../raw-paths.ts'
import { type Repository, repositoryAt } from '../run/repository.ts'
import type { RunGit } from '../run/runner.ts'
import type { Version } from './change.ts'
import { type Allowance, Copies } from './copies.ts'
import { IndexListing, partsOf, readIndex } from './index-listing.ts'
import { paced } from './pace.ts'
import type { FileKind } from './reach.ts'
import { type Reflogs, readDangling, readReflogs } from './reflogs.ts'
import { type Refs, readRefs } from './refs.ts'
import type { Scope } from './scope.ts'
import { IGNORED, UNTRACKED, filteredFiles, stateFiles, statusOf } from './state.ts'
import type { SnapshotStore } from './store.ts'
import { Tree } from './tree.ts'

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
  readonly copies: Copies
  readonly gitFiles: Map<Name, Version> = new Map()
  readonly packs: string[] = []
  readonly submodules: Baseline[] = []
  readonly tree: Tree
  readonly #gitTree: Tree
  /** The files and folders of which a status was taken. */
  readonly #statusCovers: Name[] = []

  constructor(repository: Repository, store: SnapshotStore, room: Allowance) {
    this.repository = repository
    this.tree = new Tree(repository.root, store)
    this.#gitTree = new Tree(repository.commonDir, store)
    this.copies = new Copies(this.tree, room)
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
    const submodules = scope.level === 'files' ? await this.#saveFiles(filtered) : []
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

  /** Git's own folder for a linked worktree goes when the worktree does. */
  async saveWorktreeFolder(): Promise<void> {
    const own = nameIn(this.repository.commonDir, this.repository.gitDir)
    if (own) await this.#saveGitFiles([...this.#gitTree.filesAt(own)])
  }

  isIgnored(name: Name): boolean {
    return [name, ...parentsOf(name)].some((each) => this.status.get(each) === IGNORED)
  }

  isInSkipped(name: Name): boolean {
    return [name, ...parentsOf(name)].some((each) => this.copies.skipped.has(each))
  }

  /** The version that a file had. Undefined says that it lay in a folder which was not looked into. */
  versionOf(name: Name): Version | null | undefined {
    const saved = this.copies.files.get(name)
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

  /** Saves the files that the status lists, and those whose edits it cannot show. Returns the submodules that are checked out. */
  async #saveFiles(filtered: readonly Name[]): Promise<Repository[]> {
    const names: Record<FileKind, Name[]> = { edited: [...filtered], untracked: [], ignored: [] }
    const submodules = new Map<Name, Repository>()
    for (const { entry, name } of this.index.unusual()) {
      if (partsOf(entry).mode === SUBMODULE_MODE) {
        const submodule = this.tree.isFolder(name) && repositoryAt(join(this.repository.root, readable(name)))
        if (submodule) submodules.set(name, submodule)
      } else if (this.tree.fileStat(name)) names.edited.push(name)
    }
    for (const [name, letters] of this.status)
      names[letters === IGNORED ? 'ignored' : letters === UNTRACKED ? 'untracked' : 'edited'].push(name)
    // In a linked worktree or a submodule this is a file, which goes with the checkout.
    if (this.tree.fileStat('.git')) names.edited.push('.git')
    await this.copies.saveRoutinely(names, new Set(submodules.keys()))
    return [...submodules.values()]
  }

  async #saveGitFiles(names: readonly Name[]): Promise<void> {
    await paced(names, async (name) => {
      const stats = this.gitFiles.has(name) ? undefined : this.#gitTree.fileStat(name)
      if (stats) this.gitFiles.set(name, await this.#gitTree.save(name, stats))
    })
  }
}
