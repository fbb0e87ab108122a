import { flags, required } from '../arguments.ts'
import { readChanges } from '../changes.ts'
import { withConflictMarkers } from '../conflicts.ts'
import { currentBranch, fullHash } from '../head.ts'
import { gitError } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { tryRepeatableWrite } from '../run/leave-sandbox.ts'
import { messageText } from '../run/message.ts'
import type { Destructive } from '../run/permit.ts'
import { type InProgress, inProgress } from '../run/repository.ts'

const AMEND: Destructive = {
  rule: 'commit-amend',
  effect: 'replace the last commit',
  instead: 'Make a new commit instead.',
}

const HOOK_REFUSED = 'A commit hook refused, and nothing was committed. Fix what it checks, then commit again.'

export interface CommitArgs {
  message: string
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
  const message = required(args.message, 'message', 'to commit')
  const wasOpen = inProgress(git.repository)
  const options = flags({ '--amend': amend, '--allow-empty': args.allowEmpty, '--no-verify': args.noVerify })
  // Under commit.cleanup=strip, a line such as "#12 fixed" would vanish.
  const result = await tryRepeatableWrite(git, ['commit', ...options, '--cleanup=whitespace', '--file=-'], {
    stdin: message,
    destructive: amend ? AMEND : undefined,
  })
  // Hooks print to standard error, so standard output is git's own: the status, when nothing is staged.
  if (result.exitCode === 1 && result.stdout && !amend) return { committed: false, amend, reason: 'nothing-to-commit' }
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
    ...((!wasOpen && printedTotals(result.stdout)) || (await inspect(git, hash))),
    hookOutput: messageText(result.stderr) || undefined,
    inProgress: inProgress(git.repository),
  }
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
