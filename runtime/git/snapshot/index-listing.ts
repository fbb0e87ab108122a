// The index at one moment: what it has for a name, and how it differs from a later one.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Name, parentsOf } from '../names.ts'
import { type Repository, readLine } from '../run/repository.ts'
import type { RunGit } from '../run/runner.ts'
import type { Delta } from './change.ts'
import { type IndexRecord, type IndexRecords, listedRecords, storedRecords } from './index-records.ts'

const BLOCK_BYTES = 4096

export async function readIndex(run: RunGit, { root, gitDir, commonDir }: Repository): Promise<IndexListing> {
  const file = join(gitDir, 'index')
  if (root === gitDir || !existsSync(file)) return new IndexListing()
  const hasOtherHash = /objectformat/i.test(readLine(join(commonDir, 'config')) ?? '')
  const stored = hasOtherHash ? undefined : storedRecords(readFileSync(file))
  return new IndexListing(stored ?? listedRecords(await run(root, ['ls-files', '-z', '-v', '--stage'])))
}

export function partsOf(entry: string): { tag: string; mode: string; id: string; stage: string } {
  const [tag = '', mode = '', id = '', stage = ''] = entry.split(' ')
  return { tag, mode, id, stage }
}

export class IndexListing {
  readonly #records: IndexRecords

  constructor(records: IndexRecords = listedRecords(Buffer.alloc(0))) {
    this.#records = records
  }

  names(): Name[] {
    return this.#records.starts.map((start) => this.#records.nameAt(start))
  }

  /** Every folder that holds an entry. */
  folders(): Set<Name> {
    const folders = new Set<Name>()
    let prefix: Name | undefined
    for (const start of this.#records.starts) {
      const name = this.#records.nameAt(start)
      if (prefix !== undefined && name.startsWith(prefix) && !name.includes('/', prefix.length)) continue
      prefix = name.slice(0, name.lastIndexOf('/') + 1)
      for (const parent of parentsOf(name)) folders.add(parent)
    }
    return folders
  }

  /** Submodules, conflicts, and files that are marked for git to overlook. */
  unusual(): IndexRecord[] {
    return this.#records.unusualStarts.map((start) => this.#records.at(start))
  }

  /** The entries of one name: none, one, or up to three in a conflict. */
  entriesOf(name: Name): string[] {
    const entries: string[] = []
    const { starts, nameAt } = this.#records
    const first = starts[firstWhere(starts, (start) => nameAt(start) >= name)] ?? Infinity
    for (let record = this.#recordAt(first); record?.name === name; record = this.#recordAt(record.end))
      entries.push(record.entry)
    return entries
  }

  deltasTo(later: IndexListing): Delta<string[]>[] {
    const deltas: Delta<string[]>[] = []
    let [here, there] = [0, 0]
    for (;;) {
      const differsAt = here + commonLength(this.#records.bytes, here, later.#records.bytes, there)
      const alike = this.#startOfRecordAround(differsAt) - here
      let [old, current] = [this.#recordAt((here += alike)), later.#recordAt((there += alike))]
      const [name] = [old?.name, current?.name].filter((each) => each !== undefined).toSorted()
      if (name === undefined) return deltas
      for (; old?.name === name; old = this.#recordAt(here)) here = old.end
      for (; current?.name === name; current = later.#recordAt(there)) there = current.end
      // The bytes also differ when git has only noted a file's new timestamp.
      const [before, after] = [this.entriesOf(name), later.entriesOf(name)]
      if (before.join() !== after.join()) deltas.push({ name, before, after })
    }
  }

  #startOfRecordAround(offset: number): number {
    const { starts, bytes } = this.#records
    return offset >= bytes.length ? bytes.length : (starts[firstWhere(starts, (start) => start > offset) - 1] ?? 0)
  }

  #recordAt(start: number): IndexRecord | undefined {
    return start < this.#records.bytes.length ? this.#records.at(start) : undefined
  }
}

/** The place of the first item that passes a test which all later ones pass too. */
function firstWhere(items: readonly number[], passes: (item: number) => boolean): number {
  let [low, high] = [0, items.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if (passes(items[middle] ?? 0)) high = middle
    else low = middle + 1
  }
  return low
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
