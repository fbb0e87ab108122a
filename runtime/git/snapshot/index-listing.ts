// The index, as `git ls-files -v --stage` lists it: `<tag> <mode> <id> <stage>`, a tab and the name, sorted by name.
import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { processWide } from '../../core/process-wide.ts'
import type { Repository } from '../run/repository.ts'
import type { Delta } from './change.ts'
import { type Name, recordsOf } from './names.ts'
import type { RunGit } from './runner.ts'

const BLOCK_BYTES = 4096
const MOST_CACHED = 32
const CHECKSUM_BYTES = 20

/** Listing a large index costs a good part of a status, so it is done again only when the file has changed. */
export async function readIndex(run: RunGit, { root, gitDir }: Repository): Promise<IndexListing> {
  const file = join(gitDir, 'index')
  if (root === gitDir || !existsSync(file)) return new IndexListing()
  const cache = processWide('git-index-listings@1', () => new Map<string, { stamp: string; listing: IndexListing }>())
  const stamp = stampOf(file)
  const cached = cache.get(file)
  if (cached?.stamp === stamp) return cached.listing
  const listing = new IndexListing(await run(root, ['ls-files', '-z', '-v', '--stage']))
  cache.delete(file)
  cache.set(file, { stamp, listing })
  if (cache.size > MOST_CACHED) cache.delete(cache.keys().next().value ?? '')
  return listing
}

/** The file ends in its own checksum, unless `index.skipHash` is set. */
function stampOf(file: string): string {
  const descriptor = openSync(file, 'r')
  try {
    const { size, ino, ctimeMs } = fstatSync(descriptor)
    const checksum = Buffer.alloc(CHECKSUM_BYTES)
    readSync(descriptor, checksum, { position: Math.max(0, size - CHECKSUM_BYTES) })
    return `${size} ${ino} ${ctimeMs} ${checksum.toString('hex')}`
  } finally {
    closeSync(descriptor)
  }
}

export function partsOf(entry: string): { tag: string; mode: string; id: string; stage: string } {
  const [tag = '', mode = '', id = '', stage = ''] = entry.split(' ')
  return { tag, mode, id, stage }
}

interface IndexRecord {
  readonly entry: string
  readonly name: Name
  /** Where the next one starts. */
  readonly end: number
}

/** The listing stays as git's bytes, since making a string of each entry would cost a third of a status. */
export class IndexListing {
  readonly #bytes: Buffer
  #unusual: IndexRecord[] | undefined

  constructor(bytes: Buffer = Buffer.alloc(0)) {
    this.#bytes = bytes
  }

  names(): Name[] {
    return recordsOf(this.#bytes, '\0').map((record) => record.slice(record.indexOf('\t') + 1))
  }

  /** Submodules, conflicts, and files that are marked for git to overlook. */
  unusual(): readonly IndexRecord[] {
    this.#unusual ??= [...`\0${this.#bytes.toString('latin1')}`.matchAll(/\0(?!H 1[02])/g)].flatMap(
      ({ index }) => this.#recordAt(index) ?? [],
    )
    return this.#unusual
  }

  /** The entries of one name: none, one, or up to three in a conflict. */
  entriesOf(name: Name): string[] {
    let [low, high] = [0, this.#bytes.length]
    while (low < high) {
      const start = this.#startOfRecordAround((low + high) >>> 1)
      const record = this.#recordAt(start)
      if (record && record.name < name) low = record.end
      else high = start
    }
    const entries: string[] = []
    for (let record = this.#recordAt(low); record?.name === name; record = this.#recordAt(record.end))
      entries.push(record.entry)
    return entries
  }

  deltasTo(later: IndexListing): Delta<string[]>[] {
    const deltas: Delta<string[]>[] = []
    let [here, there] = [0, 0]
    while (this !== later) {
      const alike = this.#startOfRecordAround(here + commonLength(this.#bytes, here, later.#bytes, there)) - here
      let [old, current] = [this.#recordAt((here += alike)), later.#recordAt((there += alike))]
      const [name] = [old?.name, current?.name].filter((each) => each !== undefined).toSorted()
      if (name === undefined) break
      for (; old?.name === name; old = this.#recordAt(here)) here = old.end
      for (; current?.name === name; current = later.#recordAt(there)) there = current.end
      deltas.push({ name, before: this.entriesOf(name), after: later.entriesOf(name) })
    }
    return deltas
  }

  #startOfRecordAround(offset: number): number {
    return offset === 0 ? 0 : this.#bytes.lastIndexOf(0, offset - 1) + 1
  }

  #recordAt(start: number): IndexRecord | undefined {
    if (start >= this.#bytes.length) return undefined
    const end = this.#bytes.indexOf(0, start)
    const text = this.#bytes.toString('latin1', start, end)
    const tab = text.indexOf('\t')
    return { entry: text.slice(0, tab), name: text.slice(tab + 1), end: end + 1 }
  }
}

/** For how many bytes two buffers agree, from these offsets on. */
function commonLength(one: Buffer, from: number, other: Buffer, otherFrom: number): number {
  const most = Math.min(one.length - from, other.length - otherFrom)
  const blockAgrees = (at: number): boolean =>
    one.compare(other, otherFrom + at, otherFrom + at + BLOCK_BYTES, from + at, from + at + BLOCK_BYTES) === 0
  let length = 0
  while (length + BLOCK_BYTES <= most && blockAgrees(length)) length += BLOCK_BYTES
  while (length < most && one[from + length] === other[otherFrom + length]) length++
  return length
}
