import { ToolError } from '../../core/errors.ts'
import { amendLoss } from '../amend.ts'
import { flags, required } from '../arguments.ts'
import { readChanges } from '../changes.ts'
import { withConflictMarkers } from '../conflicts.ts'
import { currentBranch, fullHash } from '../head.ts'
import { pathspecInput, pathspecs } from '../paths.ts'
import { preparedMessage } from '../prepared-message.ts'
import { gitError, unmatchedPaths } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { tryRepeatableWrite } from '../run/leave-sandbox.ts'
import { messageText } from '../run/message.ts'
import type { InProgress } from '../run/repository.ts'

const HOOK_REFUSED = 'A commit hook refused, and nothing was committed. Fix what it checks, then commit again.'

export interface CommitArgs {
  message?: string
  paths?: string[]
  amend?: boolean
  allowEmpty?: boolean
  noVerify?: boolean
}

export interface Committed {
  committed: boolean
  amend: boolean
  reason?: string
  hash?: string
  shortHash?: string
  subject?: string
  branch?: string
  filesChanged?: number
  insertions?: number
  deletions?: number
  conflictMarkers?: string[]
  hookOutput?: string
  inProgress?: InProgress
}

export async function runCommit(args: CommitArgs, git: Git): Promise<Committed> {
  const { amend = false } = args
  const wasOpen = await git.inProgress()
  const isPrepared = preparedMessage(git.repository) !== undefined
  const message = messageFor(args, git, wasOpen)
  const limit = await pathspecs(git, args.paths ?? [])
  const destructive = amend ? await amendLoss(git, limit.length > 0) : undefined
  const onlyRewords = amend && !destructive
  const paths = pathspecInput(limit)
  const options = flags({
    '--amend': amend,
    '--only': onlyRewords,
    '--allow-empty': args.allowEmpty || onlyRewords,
    '--no-verify': args.noVerify,
    // Under commit.cleanup=strip, a line such as "#12 fixed" would vanish.
    '--cleanup=whitespace': true,
    [message === undefined ? '--no-edit' : paths.stdin ? `--message=${message}` : '--file=-']: true,
  })
  const command = ['commit', ...options, ...(limit.length > 0 ? paths.options : [])]
  const result = await tryRepeatableWrite(git, command, { stdin: paths.stdin ?? message, destructive })
  const [unknown] = unmatchedPaths(result)
  if (unknown)
    throw new ToolError('GIT_UNKNOWN_PATH', `${unknown} is not tracked.`, 'If it is a new file, git_stage it first.')
  // Hooks print to standard error, so standard output is git's own: the status, when nothing is staged.
  if (result.exitCode === 1 && result.stdout && !amend)
    return { committed: false, amend, reason: 'nothing-to-commit', inProgress: wasOpen }
  if (result.exitCode !== 0)
    throw gitError({ ...result, stdout: '' }, result.exitCode === 1 && !result.stdout ? HOOK_REFUSED : undefined)

  const [, shortHash = 'HEAD', subject] =
    /^\[[^ ]+(?: HEAD)?(?: \(root-commit\))? (\w+)\] ([^\n]*)/.exec(result.stdout) ?? []
  const hash = await fullHash(git, shortHash)
  return {
    committed: true,
    amend,
    hash,
    shortHash,
    subject,
    branch: await currentBranch(git),
    ...((!wasOpen && !isPrepared && printedTotals(result.stdout)) || (await inspect(git, hash))),
    hookOutput: messageText(result.stderr) || undefined,
    inProgress: await git.inProgress(),
  }
}

/** Undefined keeps the message of the commit that is amended. */
function messageFor({ message, amend }: CommitArgs, git: Git, open: InProgress | undefined): string | undefined {
  if (amend && !message) return undefined
  const prepared = preparedMessage(git.repository)
  if (!message && !prepared && (open === 'cherry-pick' || open === 'revert')) {
    const remedy = `Run \`git ${open} --continue\` in the shell for the next one.`
    throw new ToolError('GIT_IN_PROGRESS', `This commit of the ${open} is already made.`, remedy)
  }
  return required(message || prepared, 'message', 'unless a merge, revert or cherry-pick has prepared one')
}

function printedTotals(summary: string): Partial<Committed> | undefined {
  const match = /\n (\d+) files? changed(?:, (\d+) insertions?\(\+\))?(?:, (\d+) deletions?\(-\))?\n/.exec(summary)
  const [, files, insertions = 0, deletions = 0] = match ?? []
  return files
    ? { filesChanged: Number(files), insertions: Number(insertions), deletions: Number(deletions) }
    : undefined
}

/** Git prints no totals for a merge, and that is also where conflict markers get committed. */
async function inspect(git: Git, hash: string): Promise<Partial<Committed>> {
  const changes = await readChanges(git, ['show', '--format=', '--diff-merges=first-parent', hash], {})
  const paths = changes.files.map(({ path }) => path)
  return {
    filesChanged: changes.totalFiles,
    insertions: changes.totalInsertions,
    deletions: changes.totalDeletions,
    conflictMarkers: withConflictMarkers(git, paths),
  }
}
