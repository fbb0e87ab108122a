import type { ProcessResult } from '../core/process.ts'
import { unmergedPaths } from './conflicts.ts'
import { storedHead } from './head.ts'
import { addedByCommits, filesInTheWay, missingFrom, writtenBetween } from './in-the-way.ts'
import { sidesOfMerge } from './renamed-folders.ts'
import { nextStepIn } from './render/state.ts'
import { workAtRisk } from './reset-guard.ts'
import { failureOf, gitError } from './run/failure.ts'
import type { Git } from './run/git.ts'
import { messageText } from './run/message.ts'
import type { InProgress } from './run/repository.ts'
import { submodulesInTheWay } from './submodules.ts'

/** How a merge or a rebase went. It succeeded when there is no reason. */
export interface Integration {
  reason?: string
  message: string
  upToDate?: boolean
  conflicts?: string[]
  totalConflicts?: number
  inProgress?: InProgress
}

/** Settings such as merge.autoStash and branch.<name>.mergeOptions would otherwise change what a merge does. */
const MERGE = ['merge', '--no-edit', '--no-autostash', '--no-overwrite-ignore', '--stat']

export async function blockedByOpenOperation(git: Git): Promise<Integration | undefined> {
  const open = await git.inProgress()
  if (!open || open === 'bisect') return undefined
  return { reason: 'in-progress', message: nextStepIn(open), inProgress: open }
}

/** `name` is what git merges, and what its commit message is made from. */
export async function merge(
  git: Git,
  revision: string,
  options: readonly string[],
  name = revision,
): Promise<Integration> {
  const refusal = await mergeRefusal(git, revision, options.includes('--ff-only'))
  if (refusal) return { reason: 'local-changes', message: refusal }
  const commits = options.includes('--squash') ? [] : ['--commit', '--no-squash']
  return outcome(git, await git.tryWrite([...MERGE, ...commits, ...options, name], { isWayClear: true }))
}

async function mergeRefusal(git: Git, revision: string, ffOnly: boolean): Promise<string | undefined> {
  // Git honours --no-overwrite-ignore only when it fast-forwards a branch that already has a commit.
  if (ffOnly && (await storedHead(git))) return submodulesInTheWay(git, revision)
  // A merge that fails also resets the working tree, which brings back the files deleted from it.
  const writes = {
    revision,
    actual: [writtenBetween(`HEAD...${revision}`), missingFrom('HEAD')],
  }
  if (!ffOnly) return workAtRisk(git, { ...writes, sides: sidesOfMerge(revision) })
  return (await filesInTheWay(git, writes)) ?? submodulesInTheWay(git, revision)
}

export async function rebase(git: Git, onto: string): Promise<Integration> {
  const writes = { revision: onto, also: addedByCommits(`${onto}..HEAD`), sides: sidesOfMerge(onto) }
  const inTheWay = (await filesInTheWay(git, writes)) ?? (await submodulesInTheWay(git, onto))
  if (inTheWay) return { reason: 'local-changes', message: inTheWay }
  // Left on, rebase.updateRefs would rewrite other branches too.
  return outcome(git, await git.tryWrite(['-c', 'rebase.updateRefs=false', 'rebase', '--no-autostash', onto]))
}

export async function outcome(git: Git, result: ProcessResult): Promise<Integration> {
  if (result.exitCode === 0) {
    const upToDate = /^(Already up to date|Current branch .* is up to date)/.test(result.stdout)
    return { message: messageText(result.stdout, result.stderr), upToDate }
  }
  if (failureOf(result).reason === 'unknown-revision') throw gitError(result)
  const open = await git.inProgress()
  const conflicts = await unmergedPaths(git)
  if (conflicts.total === 0 || !(open || /^CONFLICT /m.test(result.stdout)))
    return { ...failureOf(result), inProgress: open }
  const message = messageText(...(result.stdout.match(/^CONFLICT .*/gm) ?? []))
  return { reason: 'conflict', message, conflicts: conflicts.items, totalConflicts: conflicts.total, inProgress: open }
}
