// What one call changed, as it is stored. Undoing it puts each `before` where the `after` still stands.
import { join, relative, sep } from 'node:path'
import { type Name, readable } from '../names.ts'
import type { Repository } from '../run/repository.ts'

export const FORMAT_VERSION = 1

/** The content of a file or link. Null stands for none. */
export interface Version {
  /** Git's SHA-1 for these bytes, or a stamp of the file when it was too large to read. */
  readonly id: string
  /** As `stat` gives it. Git's own modes have the same form. */
  readonly mode: number
  /** Where a copy is: in the store, or in git as the blob `id`. */
  readonly keptIn?: 'store' | 'git'
}

export interface Delta<Value> {
  readonly name: Name
  readonly before: Value
  readonly after: Value
}

export interface FileDelta extends Delta<Version | null> {
  /** Set when someone else may have made this edit, while the call ran in the background. */
  readonly isDoubtful?: boolean
}

export interface IndexDelta extends Delta<readonly string[]> {
  /** Whether `before` came from `git add --intent-to-add`, which the entry does not show. */
  readonly wasIntent?: boolean
}

export interface Head {
  /** The full name of the branch. Null when HEAD is detached. */
  readonly branch: Name | null
  /** Null on a branch with no commit yet. */
  readonly commit: string | null
}

export interface Stash {
  readonly id: string
  readonly message: string
}

/** The part of a change that lies in one working tree and its repository. */
export interface CheckoutChange {
  readonly repository: Repository
  readonly files: readonly FileDelta[]
  /** Git's own files, such as MERGE_HEAD, by their names in the common git folder. */
  readonly gitFiles: readonly FileDelta[]
  /** Each value lists a path's entries as `<tag> <mode> <id> <stage>`, the way `git ls-files -v --stage` does. */
  readonly index: readonly IndexDelta[]
  readonly refs: readonly Delta<string | null>[]
  /** Lines that left a reflog, and those that came, by the log's name in the common git folder. */
  readonly reflogs?: readonly Delta<readonly string[]>[]
  readonly head?: Omit<Delta<Head>, 'name'>
  /** Oldest first. */
  readonly stashes?: Omit<Delta<readonly Stash[]>, 'name'>
  /** Packs in the store, with the objects that the call left with no ref. */
  readonly packs: readonly string[]
}

export interface Change {
  readonly formatVersion: typeof FORMAT_VERSION
  readonly id: string
  readonly time: number
  /** The tool or the shell command. */
  readonly call: string
  /** The roots of the repositories that the call ran in. */
  readonly roots: readonly string[]
  readonly checkouts: readonly CheckoutChange[]
  /** The work that it removed, in words. */
  readonly removed?: string
  readonly pushed?: boolean
  /** Set when all of it may be someone else's doing, so that it is undone only by name. */
  readonly isDoubtful?: boolean
  /** Set until the call has ended. Only each file's `before` is known then. */
  readonly isOpen?: boolean
}

export function unchanged(repository: Repository): CheckoutChange {
  return { repository, files: [], gitFiles: [], index: [], refs: [], packs: [] }
}

export function isEmpty({ files, gitFiles, index, refs, reflogs = [], head, stashes }: CheckoutChange): boolean {
  return [files, gitFiles, index, refs, reflogs].every(({ length }) => length === 0) && !head && !stashes
}

export function hasDoubtsOnly(change: CheckoutChange): boolean {
  return isEmpty({ ...change, files: change.files.filter(({ isDoubtful }) => !isDoubtful) })
}

/** The names of all that a change needs from the store. */
export function contentsOf({ checkouts }: Change): string[] {
  return checkouts.flatMap(({ files, gitFiles, packs }) => [
    ...[...files, ...gitFiles].flatMap(({ before }) => (before?.keptIn === 'store' ? before.id : [])),
    ...packs,
  ])
}

/** A file of a checkout, as seen from the folder `from`. */
export function shownPath(from: string, { root }: Repository, name: Name): string {
  return relative(from, join(root, readable(name))).replaceAll(sep, '/')
}

/** A ref or the like, with its checkout unless that is the one at `from`. */
export function shownRef(from: string, repository: Repository, name: Name): string {
  const text = readable(name)
    .replace(/^refs\/heads\//, 'branch ')
    .replace(/^refs\/tags\//, 'tag ')
  return repository.root === from ? text : `${text} in ${shownPath(from, repository, '')}`
}
