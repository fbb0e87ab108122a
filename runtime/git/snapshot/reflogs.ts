// Commits that no ref holds, which git still gives back: those in a reflog, and loose ends that are not pruned yet.
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Name, bytesOf, nameOf, parentsOf, pathOf, recordsOf } from '../names.ts'
import type { Repository } from '../run/repository.ts'
import { type RunGit, runOnObjects } from '../run/runner.ts'
import type { Delta } from './change.ts'
import { missingAmong } from './objects.ts'
import { paced } from './pace.ts'
import { usesReftable } from './refs.ts'
import { filesIn } from './tree.ts'

/** The lines of each log, by its name in the common git folder. A line starts with one or two hashes. */
export type Reflogs = ReadonlyMap<Name, readonly string[]>
/** Lines that a call removed from a log, and those that it added. */
export type ReflogDelta = Delta<readonly string[]>

/** These two are no files. Their objects can be put back, but no entry that points at them. */
const IN_REFTABLE = 'reftable'
const DANGLING = 'dangling'
/** The list of stashes is saved as such. */
const STASH_LOG = 'logs/refs/stash'

export async function readReflogs(run: RunGit, repository: Repository): Promise<Map<Name, readonly string[]>> {
  const { commonDir } = repository
  if (usesReftable(repository)) {
    const commits = await runOnObjects(run, repository, ['rev-list', '--reflog', '--no-walk', '--stdin'], { stdin: '' })
    return new Map([[IN_REFTABLE, recordsOf(commits, '\n')]])
  }
  const worktrees = existsSync(join(commonDir, 'worktrees')) ? readdirSync(join(commonDir, 'worktrees')) : []
  const folders = ['logs', ...worktrees.map((name) => `worktrees/${nameOf(name)}/logs`)]
  const logs = new Map<Name, readonly string[]>()
  for (const folder of folders.filter((name) => existsSync(pathOf(commonDir, name))))
    await paced(filesIn(commonDir, folder), (name) => logs.set(name, linesOf(commonDir, name)))
  logs.delete(STASH_LOG)
  return logs
}

/** The objects that nothing points at, as a log with the lines `<hash> <type>`. */
export async function readDangling(run: RunGit, { root }: Repository): Promise<[Name, string[]]> {
  const report = await run(root, ['fsck', '--connectivity-only', '--dangling', '--no-progress'], { mayFail: true })
  const found = report.toString().matchAll(/^dangling (\w+) (\w+)$/gm)
  return [DANGLING, [...found].map(([, type, id]) => `${id} ${type}`)]
}

/** The lines that are gone since `before`, and the logs as they are now. */
export async function compareReflogs(
  run: RunGit,
  repository: Repository,
  before: Reflogs,
): Promise<{ deltas: ReflogDelta[]; now: Reflogs }> {
  if (before.size === 0) return { deltas: [], now: before }
  const now = await readReflogs(run, repository)
  now.set(DANGLING, await withObjects(run, repository, before.get(DANGLING) ?? []))
  const deltas = [...before].map(([name, lines]) => ({ name, before: without(lines, now.get(name)), after: [] }))
  return { deltas: deltas.filter((delta) => delta.before.length > 0), now }
}

export function objectsIn(lines: Iterable<string>): Set<string> {
  const ids = new Set<string>()
  for (const line of lines) for (const id of line.split(' ', 2)) if (/^(?!0+$)[\da-f]{40,}$/.test(id)) ids.add(id)
  return ids
}

/** Without the dangling blobs and trees that every `git add` may leave. */
export function commitsIn(lines: readonly string[]): Set<string> {
  return objectsIn(lines.filter((line) => !/^\w+ (blob|tree)$/.test(line)))
}

/** The part of an undo that is still to be done. */
export function pendingReflogs({ commonDir }: Repository, deltas: readonly ReflogDelta[]): ReflogDelta[] {
  return deltas
    .map(({ name, before, after }) => ({ name, before: without(before, linesOf(commonDir, name)), after }))
    .filter(({ before, after }) => before.length + after.length > 0)
}

/** Puts each log's `before` lines in, by their time, and takes its `after` lines out. */
export async function writeReflogs(run: RunGit, repository: Repository, deltas: readonly ReflogDelta[]): Promise<void> {
  const { commonDir } = repository
  for (const { name, before, after } of deltas) {
    const owner = /^(worktrees\/[^/]+\/)?logs\//.exec(name)
    const isThere = existsSync(pathOf(commonDir, name))
    if (!owner || !existsSync(pathOf(commonDir, owner[1] ?? '')) || (!isThere && before.length === 0)) continue
    const staying = without(linesOf(commonDir, name), [...before, ...after])
    const lines = [...(await withObjects(run, repository, before)), ...staying].toSorted(
      (a, b) => timeOf(a) - timeOf(b),
    )
    mkdirSync(pathOf(commonDir, parentsOf(name).at(-1) ?? ''), { recursive: true })
    writeFileSync(pathOf(commonDir, name), bytesOf(lines.map((line) => `${line}\n`).join('')))
  }
}

/** Git takes an entry whose commit it lacks for damage. */
async function withObjects(run: RunGit, repository: Repository, lines: readonly string[]): Promise<string[]> {
  const missing = await missingAmong(run, repository, objectsIn(lines))
  return lines.filter((line) => objectsIn([line]).isDisjointFrom(missing))
}

function linesOf(commonDir: string, name: Name): string[] {
  const isFile = name.includes('/') && existsSync(pathOf(commonDir, name))
  return isFile ? recordsOf(readFileSync(pathOf(commonDir, name)), '\n') : []
}

function without(lines: readonly string[], others: readonly string[] = []): string[] {
  const known = new Set(others)
  return lines.filter((line) => !known.has(line))
}

function timeOf(line: string): number {
  return Number(/> (\d+) /.exec(line)?.[1] ?? 0)
}
