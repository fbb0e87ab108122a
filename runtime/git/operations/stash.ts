import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ToolError } from '../../core/errors.ts'
import type { ProcessResult } from '../../core/process.ts'
import { flags, refuseUnused } from '../arguments.ts'
import { unmergedPaths } from '../conflicts.ts'
import { refuseWhileInProgress } from '../head.ts'
import { filesInTheWay, writtenBetween } from '../in-the-way.ts'
import { Listing } from '../listing.ts'
import { pathspecInput, pathspecs } from '../paths.ts'
import { RESOLVE } from '../render/state.ts'
import { namesText } from '../render/text.ts'
import { workAtRisk } from '../reset-guard.ts'
import { LOCK_IS_HELD, failureOf, gitError, invalidArgument, unmatchedPaths } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { messageText } from '../run/message.ts'
import { onlyInStash } from '../stash-loss.ts'

const USE_AN_ID = 'Use an id from the list action, such as stash@{0}.'

export interface StashArgs {
  action: 'list' | 'push' | 'pop' | 'drop'
  paths?: string[]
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
  const { action, message, includeUntracked, paths, stash } = args
  if (action !== 'push') refuseUnused({ message, includeUntracked, paths }, `with ${action}`)
  if (action === 'push' || action === 'list') refuseUnused({ stash }, `with ${action}`)
  return { action, ...(await { list, push, pop, drop }[action](git, args)) }
}

async function list(git: Git): Promise<Partial<Stashed>> {
  const stashes = new Listing<{ id: string; message: string }>()
  await git.readRecords(['stash', 'list', '-z', '--format=%gs'], (message) =>
    stashes.add({ id: `stash@{${stashes.total}}`, message }),
  )
  return { stashes: stashes.items, total: stashes.total }
}

async function push(git: Git, { message, includeUntracked, paths = [] }: StashArgs): Promise<Partial<Stashed>> {
  await refuseWhileInProgress(git)
  if (!(await git.refs()).head.commit)
    throw new ToolError('GIT_UNKNOWN_REVISION', 'There is no commit yet, and a stash needs one.', 'Commit first.')
  const refusal = await workAtRisk(git, { revision: 'HEAD', savesSamePath: true })
  if (refusal) throw new ToolError('GIT_LOCAL_CHANGES', refusal)
  const options = flags({ '--include-untracked': includeUntracked, [`--message=${message}`]: message })
  const limit = pathspecInput(await pathspecs(git, paths))
  const result = await git.tryWrite(['stash', 'push', ...options, ...(paths.length > 0 ? limit.options : [])], {
    stdin: limit.stdin,
  })
  const [unknown] = unmatchedPaths(result)
  if (unknown) {
    const remedy = 'For a new file, set includeUntracked. For a staged deletion, git_unstage it first.'
    throw new ToolError('GIT_UNKNOWN_PATH', `Nothing was stashed: ${unknown} is not tracked.`, remedy)
  }
  if (result.exitCode !== 0) throw gitError(result, whatStopsAStash(git, result))
  return { pushed: !result.stdout.startsWith('No local changes to save'), message: messageText(result.stdout) }
}

function whatStopsAStash(git: Git, { stdout, stderr }: ProcessResult): string {
  if (/: needs merge$/m.test(stdout)) return `First ${RESOLVE}.`
  if (/^error: Entry '.*' not uptodate/m.test(stderr))
    return 'Git cannot stash while a file is added with --intent-to-add. git_stage or git_unstage that file first.'
  return existsSync(join(git.repository.gitDir, 'index.lock')) ? LOCK_IS_HELD : ''
}

async function idOf(git: Git, stash: string | undefined): Promise<string> {
  const [, number = '', inBraces = ''] = /^(?:(\d{1,9})|stash@\{(\d{1,9})\})$/.exec(stash?.trim() || '0') ?? []
  if (!number && !inBraces) throw invalidArgument(`stash ${JSON.stringify(stash)} is not a stash id.`, USE_AN_ID)
  const place = Number(number || inBraces)
  const id = `stash@{${place}}`
  if (place >= (await git.refs()).stashes.length)
    throw new ToolError('GIT_UNKNOWN_REVISION', `There is no ${id}.`, USE_AN_ID)
  return id
}

async function drop(git: Git, { stash }: StashArgs): Promise<Partial<Stashed>> {
  const id = await idOf(git, stash)
  const ref = `refs/${id}`
  const lost = await onlyInStash(git, ref)
  const subject = messageText(await git.read(['log', '--max-count=1', '--format=%s', ref, '--']))
  const destructive = {
    rule: 'stash-destroy',
    effect: `delete ${id} "${subject}", with changes that only it has, in ${namesText(lost)}`,
    instead: `Leave it, or pop it and ${RESOLVE}; then it can be dropped.`,
  }
  const { stdout } = await git.write(['stash', 'drop', id], { destructive: lost.length > 0 ? destructive : undefined })
  return { message: messageText(stdout) }
}

async function pop(git: Git, { stash }: StashArgs): Promise<Partial<Stashed>> {
  const id = await idOf(git, stash)
  const ref = `refs/${id}`
  const inTheWay = await filesInTheWay(git, {
    revision: ref,
    actual: [writtenBetween(`${ref}^..${ref}`)],
    sides: [
      ['--cached', `${ref}^`],
      [`${ref}^`, ref],
    ],
  })
  if (inTheWay) return { applied: false, reason: 'local-changes', message: inTheWay }

  // It ends with a status report, which is not used, so git need not look for untracked files.
  const result = await git.tryWrite(['-c', 'status.showUntrackedFiles=no', 'stash', 'pop', id], { isWayClear: true })
  const lines = (start: RegExp): string => messageText(...result.stdout.split('\n').filter((line) => start.test(line)))
  if (result.exitCode === 0) return { applied: true, message: lines(/^Dropped /) }
  const message = lines(/^CONFLICT /)
  if (!message) return { applied: false, ...failureOf({ ...result, stdout: '' }, 'Check git_status.') }
  const conflicts = await unmergedPaths(git)
  return { applied: false, reason: 'conflict', conflicts: conflicts.items, totalConflicts: conflicts.total, message }
}
