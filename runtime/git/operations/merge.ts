import { rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { ToolError } from '../../core/errors.ts'
import { flags, oneRevision, required } from '../arguments.ts'
import { filesInTheWay, missingFrom } from '../in-the-way.ts'
import { type Integration, blockedByOpenOperation, merge } from '../integrate.ts'
import { nextStepIn } from '../render/state.ts'
import { invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { inProgress } from '../run/repository.ts'

export interface MergeArgs {
  branch?: string
  ffOnly?: boolean
  noFf?: boolean
  message?: string
  abort?: boolean
}

export interface Merged extends Integration {
  merged: boolean
  aborted?: boolean
  backup?: string
}

export async function runMerge({ branch, ffOnly, noFf, message, abort }: MergeArgs, git: Git): Promise<Merged> {
  if (abort) return abortMerge(git)
  if (ffOnly && noFf) throw invalidArgument('ffOnly and noFf contradict each other.', 'Set one of them.')
  const revision = oneRevision(required(branch, 'branch', 'unless abort is set'), 'branch')
  const options = flags({ '--ff-only': ffOnly, '--no-ff': noFf, [`--message=${message}`]: message })
  const outcome = blockedByOpenOperation(git) ?? (await merge(git, revision, options))
  return { merged: outcome.reason === undefined, ...outcome }
}

/** Aborting discards the resolutions and all else that was staged since, so they are saved as a patch first. */
async function abortMerge(git: Git): Promise<Merged> {
  const open = inProgress(git.repository)
  if (open !== 'merge')
    throw new ToolError('GIT_NO_MERGE', 'There is no merge to abort.', open ? nextStepIn(open) : 'Nothing was changed.')
  const inTheWay = await filesInTheWay(git, { possible: [missingFrom('HEAD')] })
  if (inTheWay) throw new ToolError('GIT_LOCAL_CHANGES', inTheWay)
  const abort = ['merge', '--abort']
  await git.permit(abort)
  const backup = join(git.repository.gitDir, `aborted-merge-${Date.now()}.patch`)
  await git.write(['diff-index', '--binary', `--output=${backup}`, 'HEAD', '--'])
  const isEmpty = statSync(backup).size === 0
  if (isEmpty) rmSync(backup)
  await git.write(abort)
  return { merged: false, aborted: true, message: 'The merge was aborted.', backup: isEmpty ? undefined : backup }
}
