import { ToolError } from '../../core/errors.ts'
import { flags } from '../arguments.ts'
import { unmergedPaths } from '../conflicts.ts'
import { refuseWhileInProgress } from '../head.ts'
import { filesInTheWay, missingFrom, writtenBetween } from '../in-the-way.ts'
import { Listing } from '../listing.ts'
import { workAtRisk } from '../reset-guard.ts'
import { failureOf, invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { messageText } from '../run/message.ts'

export interface StashArgs {
  action: 'list' | 'push' | 'pop'
  message?: string
  includeUntracked?: boolean
  stash?: string
}

export interface Stashed {
  action: StashArgs['action']
  stashes?: { id: string; message: string }[]
  total?: number
  pushed?: boolean
  applied?: boolean
  reason?: string
  conflicts?: string[]
  totalConflicts?: number
  message?: string
}

export async function runStash(args: StashArgs, git: Git): Promise<Stashed> {
  return { action: args.action, ...(await { list, push, pop }[args.action](git, args)) }
}

async function list(git: Git): Promise<Partial<Stashed>> {
  const stashes = new Listing<{ id: string; message: string }>()
  await git.readRecords(['stash', 'list', '-z', '--format=%gs'], (message) =>
    stashes.add({ id: `stash@{${stashes.total}}`, message }),
  )
  return { stashes: stashes.items, total: stashes.total }
}

async function push(git: Git, { message, includeUntracked }: StashArgs): Promise<Partial<Stashed>> {
  refuseWhileInProgress(git)
  const refusal = await workAtRisk(git, 'HEAD', { possible: [missingFrom('HEAD')], savesSamePath: true }).catch(
    explainUnknown('There is no commit yet, and a stash needs one.', 'Commit first.'),
  )
  if (refusal) throw new ToolError('GIT_LOCAL_CHANGES', refusal)
  const options = flags({ '--include-untracked': includeUntracked, [`--message=${message}`]: message })
  const { stdout } = await git.write(['stash', 'push', ...options])
  return { pushed: !stdout.startsWith('No local changes to save'), message: messageText(stdout) }
}

async function pop(git: Git, { stash }: StashArgs): Promise<Partial<Stashed>> {
  const [, number = '', inBraces = ''] = /^(?:(\d{1,9})|stash@\{(\d{1,9})\})$/.exec(stash?.trim() || '0') ?? []
  const remedy = 'Use an id from the list action, such as stash@{0}.'
  if (!number && !inBraces) throw invalidArgument(`stash ${JSON.stringify(stash)} is not a stash id.`, remedy)
  const id = `stash@{${number}${inBraces}}`
  const ref = `refs/${id}`
  const writes = { possible: [missingFrom(ref)], actual: [writtenBetween(`${ref}^..${ref}`)] }
  const inTheWay = await filesInTheWay(git, writes).catch(explainUnknown(`There is no ${id}.`, remedy))
  if (inTheWay) return { applied: false, reason: 'local-changes', message: inTheWay }

  // It ends with a status report, which is not used, so git need not look for untracked files.
  const result = await git.tryWrite(['-c', 'status.showUntrackedFiles=no', 'stash', 'pop', id])
  const lines = (start: RegExp): string => messageText(...result.stdout.split('\n').filter((line) => start.test(line)))
  if (result.exitCode === 0) return { applied: true, message: lines(/^Dropped /) }
  const message = lines(/^CONFLICT /)
  if (!message) return { applied: false, ...failureOf({ ...result, stdout: '' }, 'Check git_status.') }
  const conflicts = await unmergedPaths(git)
  return { applied: false, reason: 'conflict', conflicts: conflicts.items, totalConflicts: conflicts.total, message }
}

function explainUnknown(problem: string, remedy: string): (error: unknown) => never {
  return (error) => {
    const isUnknown = error instanceof ToolError && error.code === 'GIT_UNKNOWN_REVISION'
    throw isUnknown ? new ToolError(error.code, problem, remedy) : error
  }
}
