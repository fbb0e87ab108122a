// Reads the files under one folder as they are on disk, and copies them into the store.
import { createHash } from 'node:crypto'
import { type Stats, constants, createReadStream, opendirSync } from 'node:fs'
import { readFileSync, readlinkSync, rmSync, writeFileSync } from 'node:fs'
import { appendFile } from 'node:fs/promises'
import { processWide } from '../../core/process-wide.ts'
import { type Name, nameIn, parentsOf, pathOf } from '../names.ts'
import { rawEntryAt } from '../raw-paths.ts'
import type { Version } from './change.ts'
import { FOR_OWNER, type SnapshotStore } from './store.ts'

const CHUNK_BYTES = 1 << 20
const MOST_REMEMBERED = 100_000
/** The coarsest clock of any file system. A file that changed this recently may change again under the same stamp. */
export const TIMESTAMP_SLACK_MS = 2000

/** One look at a folder. It remembers which subfolders are real, so make a new one after anything has been written. */
export class Tree {
  readonly root: string
  readonly #store: SnapshotStore
  readonly #storeName: Name | undefined
  readonly #isFolder = new Map<Name, boolean>()

  constructor(root: string, store: SnapshotStore) {
    this.root = root
    this.#store = store
    this.#storeName = nameIn(root, store.folder)
  }

  /** What is at this name. As for git, nothing is there if the way leads through a link. */
  stat(name: Name): Stats | undefined {
    if (name === this.#storeName || !parentsOf(name).every((parent) => this.isFolder(parent))) return undefined
    return rawEntryAt(this.root, name)
  }

  /** The same, if it is a file or a link. */
  fileStat(name: Name): Stats | undefined {
    const stats = this.stat(name)
    return stats?.isFile() || stats?.isSymbolicLink() ? stats : undefined
  }

  isFolder(name: Name): boolean {
    const isFolder = this.#isFolder.get(name) ?? this.stat(name)?.isDirectory() ?? false
    this.#isFolder.set(name, isFolder)
    return isFolder
  }

  /** When an entry last came into a folder or left it. Undefined if there is no such folder. */
  folderTime(name: Name): number | undefined {
    const stats = rawEntryAt(this.root, name)
    return stats?.isDirectory() ? stats.ctimeMs : undefined
  }

  /** The file at this name, or all files in the folder there. */
  *filesAt(name: Name): Generator<Name> {
    if (this.isFolder(name)) yield* filesIn(this.root, name, this.#storeName)
    else if (this.fileStat(name)) yield name
  }

  /** The file's version, with no copy made. One that is known only by its stamp, as `like` may be, is not read. */
  async version(name: Name, like?: Version | null): Promise<Version | null> {
    const stats = this.fileStat(name)
    if (!stats) return null
    if (stats.size > this.#store.maxBytes || (like && isStamp(like))) return stamped(stats)
    const id = knownIds().get(this.#keyOf(name, stats)) ?? (await this.#read(name, stats).catch(() => undefined))
    return id ? { id, mode: stats.mode } : stamped(stats)
  }

  async save(name: Name, stats: Stats): Promise<Version> {
    const known = knownIds().get(this.#keyOf(name, stats))
    const id = known && this.#store.has(known) ? known : await this.#read(name, stats, this.#store)
    return { id, mode: stats.mode, keptIn: 'store' }
  }

  async #read(name: Name, stats: Stats, store?: SnapshotStore): Promise<string> {
    const path = pathOf(this.root, name)
    const isSettled = Date.now() - stats.ctimeMs > TIMESTAMP_SLACK_MS
    const id = stats.size > CHUNK_BYTES ? await readLarge(path, stats, store) : readSmall(path, stats, store)
    if (knownIds().size >= MOST_REMEMBERED) knownIds().clear()
    if (isSettled) knownIds().set(this.#keyOf(name, stats), id)
    return id
  }

  #keyOf(name: Name, stats: Stats): string {
    return `${stampOf(stats)} ${this.root}/${name}`
  }
}

/** The files and links at any depth in a folder, but for those in the folder `skipped`. */
export function* filesIn(root: string, folder: Name, skipped?: Name): Generator<Name> {
  if (folder === skipped) return
  const entries = opendirSync(pathOf(root, folder), { encoding: 'latin1' })
  try {
    for (let entry = entries.readSync(); entry; entry = entries.readSync()) {
      const name = `${folder}/${entry.name}`
      if (entry.isDirectory()) yield* filesIn(root, name, skipped)
      else if (entry.isFile() || entry.isSymbolicLink()) yield name
    }
  } finally {
    entries.closeSync()
  }
}

function knownIds(): Map<string, string> {
  return processWide('git-snapshot-ids@1', () => new Map<string, string>())
}

export function blobId(bytes: Buffer): string {
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex')
}

function readSmall(path: Buffer, stats: Stats, store: SnapshotStore | undefined): string {
  const bytes = stats.isSymbolicLink() ? readlinkSync(path, 'buffer') : readFileSync(path)
  const id = blobId(bytes)
  if (store && !store.has(id)) {
    const draft = store.draft()
    writeFileSync(draft, bytes, FOR_OWNER)
    store.keep(draft, id, bytes.length)
  }
  return id
}

async function readLarge(path: Buffer, { size }: Stats, store: SnapshotStore | undefined): Promise<string> {
  const hash = createHash('sha1').update(`blob ${size}\0`)
  const draft = store?.draft()
  try {
    for await (const chunk of createReadStream(path, { end: size - 1, highWaterMark: CHUNK_BYTES })) {
      hash.update(chunk as Buffer)
      if (draft) await appendFile(draft, chunk as Buffer, FOR_OWNER)
    }
    const id = hash.digest('hex')
    if (draft) store?.keep(draft, id, size)
    return id
  } finally {
    if (draft) rmSync(draft, { force: true })
  }
}

function stampOf({ size, mtimeMs, ctimeMs, ino }: Stats): string {
  return `${size}:${mtimeMs}:${ctimeMs}:${ino}`
}

/** The version of a file that was not read. */
export function stamped(stats: Stats): Version {
  return { id: stampOf(stats), mode: stats.mode }
}

function isStamp({ id }: Version): boolean {
  return id.includes(':')
}

export function isLink({ mode }: Version): boolean {
  return (mode & constants.S_IFMT) === constants.S_IFLNK
}

export function isSameVersion(one: Version | null, other: Version | null): boolean {
  if (!one || !other) return one === other
  if (one.id !== other.id) return false
  if (process.platform === 'win32') return true
  if (isLink(one) || isLink(other)) return isLink(one) === isLink(other)
  // Of a file's permissions, git knows only whether its owner may run it.
  const knownBits = one.keptIn === 'git' || other.keptIn === 'git' ? 0o100 : 0o777
  return (one.mode & knownBits) === (other.mode & knownBits)
}
