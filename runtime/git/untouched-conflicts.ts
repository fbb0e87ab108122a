// Tells a file as a merge left it from one that somebody has worked on, without redoing the merge.
import { readFileSync, statSync } from 'node:fs'
import type { Repository } from './run/repository.ts'
import { type RunGit, runOnObjects } from './run/runner.ts'

const MAX_COMPARED_BYTES = 4 << 20
const CONFLICT = /^<{7,} .*\n([^]*?)(?:^\|{7,}.*\n[^]*?)?^={7,}\n([^]*?)^>{7,} .*\n/gm

interface ConflictVersions {
  readonly base: string
  readonly ours: string
  readonly theirs: string
}

export interface ConflictFile {
  /** Where its content can be read. */
  readonly file: string | Buffer
  /** The hashes that the index has for it, by the number of their stage. */
  readonly stages: ReadonlyMap<string, string>
}

/** Those of the files that hold nothing but the conflict. */
export async function untouchedConflicts<File extends ConflictFile>(
  run: RunGit,
  repository: Repository,
  files: readonly File[],
): Promise<File[]> {
  const small = files.filter(({ file }) => statSync(file).size <= MAX_COMPARED_BYTES)
  const blobs = await readBlobs(run, repository, new Set(small.flatMap(({ stages }) => [...stages.values()])))
  return small.filter(({ file, stages }) => {
    const [base = '', ours = '', theirs = ''] = ['1', '2', '3'].map((stage) => blobs.get(stages.get(stage) ?? ''))
    const text = readFileSync(file, 'latin1')
    return text === ours || text === theirs || isUntouchedConflict(text, { base, ours, theirs })
  })
}

async function readBlobs(run: RunGit, repository: Repository, ids: ReadonlySet<string>): Promise<Map<string, string>> {
  const blobs = new Map<string, string>()
  if (ids.size === 0) return blobs
  const output = await runOnObjects(run, repository, ['cat-file', '--batch'], { stdin: [...ids, ''].join('\n') })
  for (let at = 0; at < output.length;) {
    const start = output.indexOf('\n', at) + 1
    const [id = '', , size] = output.toString('latin1', at, start).split(' ')
    // A missing object has no size, and no content follows it.
    at = size === undefined ? start : start + Number(size) + 1
    blobs.set(id, output.toString('latin1', start, at - 1))
  }
  return blobs
}

/**
 * A merge keeps each line as often as one side has it, or as both sides' changes add up to. That holds whichever half
 * of each conflict is read, and it fails once a line is typed or deleted, or a conflict is settled for the other side.
 */
function isUntouchedConflict(file: string, versions: ConflictVersions): boolean {
  const text = file.replaceAll('\r\n', '\n')
  const [withOurs, withTheirs] = [text.replace(CONFLICT, '$1'), text.replace(CONFLICT, '$2')]
  if (withOurs === text) return false
  const [base, ours, theirs] = [countLines(versions.base), countLines(versions.ours), countLines(versions.theirs)]
  return isMergeOf(countLines(withOurs), base, ours, theirs) && isMergeOf(countLines(withTheirs), base, theirs, ours)
}

type Counts = ReadonlyMap<string, number>

/** Whether `merged` has all the changes of `side`, and no others but some of those of `other`. */
function isMergeOf(merged: Counts, base: Counts, side: Counts, other: Counts): boolean {
  return [...merged.keys(), ...side.keys()].every((line) => {
    const [inMerged = 0, inBase = 0, inSide = 0, inOther = 0] = [merged, base, side, other].map((each) =>
      each.get(line),
    )
    const otherChange = inOther - inBase
    return inMerged >= inSide + Math.min(otherChange, 0) && inMerged <= inSide + Math.max(otherChange, 0)
  })
}

function countLines(text: string): Counts {
  const counts = new Map<string, number>()
  const lines = text === '' ? [] : text.replace(/\r?\n$/, '').split(/\r?\n/)
  for (const line of lines) counts.set(line, (counts.get(line) ?? 0) + 1)
  return counts
}
