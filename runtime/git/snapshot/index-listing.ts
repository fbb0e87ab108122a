// The index, as `git ls-files -v --stage` lists it: `<tag> <mode> <id> <stage>`, a tab and the name, sorted by name.
import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs'
import { join } from 'node:path'
import { processWide } from '../../core/process-wide.ts'
import type { Repository } from '../run/repository.ts'
import type { Delta } from './change.ts'
import { type Name, recordsOf } from './names.ts'
import type { RunGit } from './runner.ts'

export type IndexListing = readonly string[]

export const SUBMODULE_MODE = '160000'
const MOST_CACHED = 8
const CHECKSUM_BYTES = 20

/** Listing a large index costs a good part of a status, so it is done again only when the file has changed. */
export async function readIndex(run: RunGit, { root, gitDir }: Repository): Promise<IndexListing> {
  const file = join(gitDir, 'index')
  if (!existsSync(file)) return []
  const cache = processWide('git-index-listings@1', () => new Map<string, { stamp: string; listing: IndexListing }>())
  const stamp = stampOf(file)
  const cached = cache.get(file)
  if (cached?.stamp === stamp) return cached.listing
  const listing = recordsOf(await run(root, ['ls-files', '-z', '-v', '--stage']), '\0')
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

export function nameOfRecord(record: string): Name {
  return record.slice(record.indexOf('\t') + 1)
}

export function partsOf(entry: string): { tag: string; mode: string; id: string; stage: string } {
  const [tag = '', mode = '', id = '', stage = ''] = entry.split(/[ \t]/, 4)
  return { tag, mode, id, stage }
}

/** The entries of one name: none, one, or up to three in a conflict. */
export function entriesOf(listing: IndexListing, name: Name): string[] {
  let [low, high] = [0, listing.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (nameOfRecord(listing[middle] ?? '') < name) low = middle + 1
    else high = middle
  }
  const records = listing.slice(low, low + 3).filter((record) => nameOfRecord(record) === name)
  return records.map((record) => record.slice(0, record.indexOf('\t')))
}

export function indexDeltas(before: IndexListing, after: IndexListing): Delta<string[]>[] {
  if (before === after) return []
  const names = new Set<Name>()
  for (let [left, right] = [0, 0]; left < before.length || right < after.length;) {
    const [old, current] = [before[left], after[right]]
    if (old === current) {
      left++
      right++
    } else if (old !== undefined && (current === undefined || nameOfRecord(old) <= nameOfRecord(current))) {
      names.add(nameOfRecord(before[left++] ?? ''))
    } else {
      names.add(nameOfRecord(after[right++] ?? ''))
    }
  }
  return [...names]
    .map((name) => ({ name, before: entriesOf(before, name), after: entriesOf(after, name) }))
    .filter((delta) => delta.before.join() !== delta.after.join())
}
