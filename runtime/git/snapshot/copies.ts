import { type Name, parentsOf } from '../names.ts'
// The copies of one checkout's files, made as far as there is room.
import type { Version } from './change.ts'
import { paced } from './pace.ts'
import { FILE_KINDS, type FileKind } from './reach.ts'
import { MEGABYTE } from './store.ts'
import { type Tree, stamped } from './tree.ts'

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

export class Copies {
  /** The files that git has no exact copy of. A version with no `keptIn` could not be saved. */
  readonly files: Map<Name, Version | null> = new Map()
  /** Files and folders that were not saved, or not whole. */
  readonly skipped: Map<Name, FileKind> = new Map()
  readonly #tree: Tree
  /** Shared by all checkouts of one snapshot. */
  readonly #room: Allowance

  constructor(tree: Tree, room: Allowance) {
    this.#tree = tree
    this.#room = room
  }

  /** Saves all that is at this name, as far as there is room. Returns whether nothing is left unsaved. */
  async saveAll(name: Name): Promise<boolean> {
    if (!this.#tree.stat(name) && !this.files.has(name)) this.files.set(name, null)
    const names = await this.#list(name, this.#room.files)
    if (!names || !(await this.#saveWithin(names, this.#room))) return false
    this.skipped.delete(name)
    return true
  }

  /** Submodules are saved as checkouts of their own. */
  async saveRoutinely(
    names: Readonly<Record<FileKind, readonly Name[]>>,
    submodules: ReadonlySet<Name>,
  ): Promise<void> {
    // What is near the root is the likeliest to be a person's own, as `.env` is.
    const ignored = names.ignored.toSorted((one, other) => parentsOf(one).length - parentsOf(other).length)
    for (const kind of FILE_KINDS) {
      const allowance = { ...ROUTINE[kind] }
      let looks = MOST_FOLDER_LOOKS
      await paced(kind === 'ignored' ? ignored : names[kind], async (name) => {
        if (kind === 'ignored' && allowance.files === 0) return void this.skipped.set(name, kind)
        const isFolder = this.#tree.isFolder(name)
        if (kind === 'edited' && !this.#tree.fileStat(name)) this.files.set(name, null)
        if (isFolder && submodules.has(name)) return
        const files = await this.#list(name, isFolder ? Math.min(MOST_IN_ROUTINE_FOLDER, looks) : 1)
        if (isFolder) looks = Math.max(0, looks - (files?.length ?? MOST_IN_ROUTINE_FOLDER))
        if (!files || !(await this.#saveWithin(files, allowance))) this.skipped.set(name, kind)
      })
    }
  }

  /** The files at a name, unless there are more than `most` or a folder cannot be read. */
  async #list(name: Name, most: number): Promise<Name[] | undefined> {
    const names: Name[] = []
    try {
      await paced(this.#tree.filesAt(name).take(most + 1), (file) => names.push(file))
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
      const stats = this.files.get(name)?.keptIn ? undefined : this.#tree.fileStat(name)
      if (!stats) return
      const { size } = stats
      const fits = limits.values().every((limit) => limit.files > 0 && size <= Math.min(limit.bytes, limit.largestFile))
      const saved = fits ? await this.#tree.save(name, stats).catch(() => undefined) : undefined
      this.files.set(name, saved ?? stamped(stats))
      isWhole &&= saved !== undefined
      for (const limit of saved ? limits : []) {
        limit.files--
        limit.bytes -= size
      }
    })
    return isWhole
  }
}
