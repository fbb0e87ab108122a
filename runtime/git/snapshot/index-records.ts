// The entries of an index, left as bytes: making a string of each would cost a third of a status.
import type { Name } from '../names.ts'

export interface IndexRecord {
  /** `<tag> <mode> <id> <stage>`, as `git ls-files -v --stage` has it. */
  readonly entry: string
  readonly name: Name
  /** Where the next one starts. */
  readonly end: number
}

/** Records in the order of their names, with nothing between them. */
export interface IndexRecords {
  readonly bytes: Buffer
  readonly starts: readonly number[]
  /** Those of submodules, of conflicts, and of files that are marked for git to overlook. */
  readonly unusualStarts: readonly number[]
  at(start: number): IndexRecord
  nameAt(start: number): Name
}

/** From the output of `git ls-files -z -v --stage`. */
export function listedRecords(bytes: Buffer): IndexRecords {
  const starts: number[] = []
  for (let start = 0; start < bytes.length; start = bytes.indexOf(0, start) + 1) starts.push(start)
  const unusualStarts = starts.filter((start) => !/^H 1[02]/.test(bytes.toString('latin1', start, start + 4)))
  function at(start: number): IndexRecord {
    const [tab, end] = [bytes.indexOf('\t', start), bytes.indexOf(0, start)]
    return { entry: bytes.toString('latin1', start, tab), name: bytes.toString('latin1', tab + 1, end), end: end + 1 }
  }
  return { bytes, starts, unusualStarts, at, nameAt: (start) => at(start).name }
}

// The layout of versions 2 and 3 of the file, with SHA-1, from gitformat-index(5).
const HEADER_BYTES = 12
const CHECKSUM_BYTES = 20
const OFFSET = { mode: 24, id: 40, flags: 60, rest: 62 }
const FLAG = { assumeUnchanged: 0x8000, extended: 0x4000, stage: 0x3000, nameLength: 0xfff }
const SKIP_WORKTREE = 0x4000
const SUBMODULE = 0o160000

/** From the index file itself, which spares a process. Undefined for version 4, a split index and a sparse one. */
export function storedRecords(file: Buffer): IndexRecords | undefined {
  const isKnown = file.length > HEADER_BYTES && file.toString('latin1', 0, 4) === 'DIRC' && file.readUInt32BE(4) <= 3
  if (!isKnown) return undefined
  const bytes = file.subarray(HEADER_BYTES, -CHECKSUM_BYTES)
  const flagsAt = (start: number): number => bytes.readUInt16BE(start + OFFSET.flags)
  const nameStart = (start: number): number => start + OFFSET.rest + (flagsAt(start) & FLAG.extended ? 2 : 0)
  const nameEnd = (start: number): number => {
    const length = flagsAt(start) & FLAG.nameLength
    return length < FLAG.nameLength ? nameStart(start) + length : bytes.indexOf(0, nameStart(start))
  }
  const nameAt = (start: number): Name => bytes.toString('latin1', nameStart(start), nameEnd(start))
  // One to eight NUL bytes fill each entry up to a multiple of eight.
  const endOf = (start: number): number => (nameEnd(start) + 8) & ~7

  const starts: number[] = []
  const unusualStarts: number[] = []
  let end = 0
  for (let left = file.readUInt32BE(8); left > 0; left--, end = endOf(end)) {
    if (end + OFFSET.rest > bytes.length) return undefined
    starts.push(end)
    const isMarked = flagsAt(end) & (FLAG.assumeUnchanged | FLAG.stage) || skipsWorktree(end)
    if (isMarked || bytes.readUInt32BE(end + OFFSET.mode) === SUBMODULE) unusualStarts.push(end)
  }
  // An extension that changes what the entries mean starts with a small letter.
  for (let next = end; next + 8 <= bytes.length; next += 8 + bytes.readUInt32BE(next + 4))
    if (!/^[A-Z]/.test(bytes.toString('latin1', next, next + 1))) return undefined

  function skipsWorktree(start: number): boolean {
    return (flagsAt(start) & FLAG.extended) !== 0 && (bytes.readUInt16BE(start + OFFSET.rest) & SKIP_WORKTREE) !== 0
  }
  function at(start: number): IndexRecord {
    const stage = (flagsAt(start) & FLAG.stage) >> 12
    const letter = stage > 0 ? 'M' : skipsWorktree(start) ? 'S' : 'H'
    const tag = flagsAt(start) & FLAG.assumeUnchanged ? letter.toLowerCase() : letter
    const mode = bytes.readUInt32BE(start + OFFSET.mode).toString(8)
    const id = bytes.toString('hex', start + OFFSET.id, start + OFFSET.flags)
    return { entry: `${tag} ${mode} ${id} ${stage}`, name: nameAt(start), end: endOf(start) }
  }
  return { bytes: bytes.subarray(0, end), starts, unusualStarts, at, nameAt }
}
