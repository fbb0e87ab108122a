import { abort } from '../abort.ts'
import { flags, oneRevision, refuseUnused, required } from '../arguments.ts'
import { type Integration, blockedByOpenOperation, merge } from '../integrate.ts'
import { invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'

export interface MergeArgs {
  branch?: string
  ffOnly?: boolean
  noFf?: boolean
  squash?: boolean
  message?: string
  abort?: boolean
}

export interface Merged extends Integration {
  merged: boolean
  aborted?: boolean
}

export async function runMerge(args: MergeArgs, git: Git): Promise<Merged> {
  const { branch, ffOnly, noFf, squash, message } = args
  if (args.abort) {
    refuseUnused({ branch, ffOnly, noFf, squash, message }, 'with abort')
    return { merged: false, ...(await abort(git, 'merge')) }
  }
  if (ffOnly && noFf) throw invalidArgument('ffOnly and noFf contradict each other.', 'Set one of them.')
  if (squash) refuseUnused({ noFf, message }, 'with squash, which only stages the changes for git_commit')
  const revision = oneRevision(required(branch, 'branch', 'unless abort is set'), 'branch')
  const options = [
    // Git refuses a squash under merge.ff=false.
    ...(squash ? ['--squash', '--ff'] : []),
    ...flags({ '--ff-only': ffOnly, '--no-ff': noFf, [`--message=${message}`]: message }),
  ]
  const outcome = (await blockedByOpenOperation(git)) ?? (await merge(git, revision, options))
  return { merged: outcome.reason === undefined, ...outcome }
}
