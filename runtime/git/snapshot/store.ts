// The folder in the DSH home that holds snapshots: `contents/` by hash, and `changes/` with one file for each call.
import { randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { processWide } from '../../core/process-wide.ts'
import { renamePatientlySync } from '../../core/rename.ts'
import { resolveDshHome } from '../../store/home.ts'
import { realPath } from '../run/repository.ts'
import { type Change, FORMAT_VERSION } from './change.ts'

export const FOR_OWNER = { mode: 0o600 } as const
export const MEGABYTE = 1_000_000

export interface SnapshotConfig {
  readonly snapshotMaxMb: number
  readonly snapshotMaxDays: number
}

/** What this process knows of the store's size, so that it need not be measured after every call. */
interface Usage {
  bytes: number
  measuredAt: number
  /** Snapshots that are copying files which no change lists yet. */
  writers: number
}

export class SnapshotStore {
  readonly folder: string = realPath(join(resolveDshHome(), 'git-snapshots'))
  readonly contents: string = join(this.folder, 'contents')
  readonly changes: string = join(this.folder, 'changes')
  readonly maxBytes: number
  readonly maxAgeMs: number
  readonly usage: Usage

  constructor({ snapshotMaxMb, snapshotMaxDays }: SnapshotConfig) {
    this.maxBytes = snapshotMaxMb * MEGABYTE
    this.maxAgeMs = snapshotMaxDays * 86_400_000
    const usages = processWide('git-snapshot-usage@1', () => new Map<string, Usage>())
    this.usage = usages.get(this.folder) ?? { bytes: 0, measuredAt: 0, writers: 0 }
    usages.set(this.folder, this.usage)
  }

  create(): void {
    for (const folder of [this.contents, this.changes]) mkdirSync(folder, { recursive: true, mode: 0o700 })
    // The DSH home may itself lie in a repository.
    const ignoreFile = join(this.folder, '.gitignore')
    if (!existsSync(ignoreFile)) writeFileSync(ignoreFile, '*\n', FOR_OWNER)
  }

  /** Keeps `trim` away from content that no change lists yet. */
  async whileWriting<Result>(work: () => Promise<Result>): Promise<Result> {
    this.usage.writers++
    try {
      return await work()
    } finally {
      this.usage.writers--
    }
  }

  pathOf(id: string): string {
    return join(this.contents, id)
  }

  /** Whether this content is there. Asking marks it as in use, for other processes that trim the store. */
  has(id: string): boolean {
    if (!existsSync(this.pathOf(id))) return false
    utimesSync(this.pathOf(id), new Date(), new Date())
    return true
  }

  /** A place to write content whose hash is not known yet. */
  draft(): string {
    return join(this.contents, `draft-${randomBytes(8).toString('hex')}`)
  }

  keep(draft: string, id: string, size: number): void {
    if (this.has(id)) return rmSync(draft)
    renamePatientlySync(draft, this.pathOf(id))
    this.usage.bytes += size
  }

  write(change: Change): void {
    const [draft, text] = [this.draft(), JSON.stringify(change)]
    writeFileSync(draft, text, FOR_OWNER)
    renamePatientlySync(draft, this.fileOf(change))
    this.usage.bytes += text.length
  }

  remove(change: Pick<Change, 'id' | 'time'>): void {
    rmSync(this.fileOf(change), { force: true })
  }

  fileOf({ id, time }: Pick<Change, 'id' | 'time'>): string {
    return join(this.changes, `${time}-${id}.json`)
  }

  /** Newest first, without any that is damaged or from a later release. */
  *read(): Generator<Change> {
    const files = existsSync(this.changes) ? readdirSync(this.changes) : []
    for (const file of files.toSorted().toReversed()) {
      const change = readChange(join(this.changes, file))
      if (change) yield change
    }
  }
}

function readChange(file: string): Change | undefined {
  try {
    const change = JSON.parse(readFileSync(file, 'utf8')) as Change
    return change.formatVersion === FORMAT_VERSION && Array.isArray(change.checkouts) ? change : undefined
  } catch {
    return undefined
  }
}

/** The members that every change has. No two of one process share a time, as that is their order. */
export function newChange(call: string): Pick<Change, 'formatVersion' | 'id' | 'time' | 'call'> {
  const clock = processWide('git-snapshot-clock@1', () => ({ last: 0 }))
  clock.last = Math.max(Date.now(), clock.last + 1)
  // It starts with a letter, so that nobody takes it for a number.
  return { formatVersion: FORMAT_VERSION, id: `u${randomBytes(4).toString('hex')}`, time: clock.last, call }
}
