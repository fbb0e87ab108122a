import { join } from 'node:path'
import { flags, refName, remoteName } from '../arguments.ts'
import { commitsText } from '../at-stake.ts'
import { fetchToMerge } from '../fetching.ts'
import { currentBranch } from '../head.ts'
import { type Integration, blockedByOpenOperation, merge, rebase } from '../integrate.ts'
import { defaultRemote } from '../remotes.ts'
import { failureOf } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import type { Destructive } from '../run/permit.ts'
import { readLine } from '../run/repository.ts'

export interface PullArgs {
  remote?: string
  branch?: string
  ffOnly?: boolean
  rebase?: boolean
}

export interface Pulled extends Integration {
  pulled: boolean
}

/** A fetch and then a merge, because `git pull` leaves no moment to check what the merge would overwrite. */
export async function runPull(args: PullArgs, git: Git): Promise<Pulled> {
  const outcome = await pull(args, git)
  return { pulled: outcome.reason === undefined, ...outcome }
}

async function pull(args: PullArgs, git: Git): Promise<Integration> {
  const source = await sourceOf(args, git)
  const blocked = await blockedByOpenOperation(git)
  if (blocked) return blocked
  await git.permit(['pull', ...flags({ '--rebase': args.rebase }), ...source], {
    destructive: args.rebase ? await rebaseLoss(git, source) : undefined,
  })

  const fetchHead = join(git.repository.gitDir, 'FETCH_HEAD')
  const fetched = await fetchToMerge(git, source)
  if (!fetched) return nothingToMerge(git, source[0])
  if (fetched.exitCode !== 0) return failureOf(fetched)
  // An entry that is not to be merged has a word between the tabs.
  const commit = /^(\w+)\t\t/m.exec(readLine(fetchHead) ?? '')?.[1]
  if (!commit) return nothingToMerge(git, source[0])
  if (args.rebase) return rebase(git, commit)
  return merge(git, commit, [args.ffOnly === false ? '--ff' : '--ff-only'], 'FETCH_HEAD')
}

async function rebaseLoss(git: Git, [remote, ref]: readonly string[]): Promise<Destructive> {
  const onto = ref?.replace('refs/heads/', () => `refs/remotes/${remote}/`) ?? '@{upstream}'
  return {
    rule: 'pull-rebase',
    effect: `rewrite ${(await commitsText(git, [`${onto}..HEAD`])) ?? 'any local commits'}`,
    instead: 'To merge instead, set ffOnly to false and leave out rebase.',
  }
}

async function sourceOf({ remote, branch }: PullArgs, git: Git): Promise<string[]> {
  if (!branch) return remote ? [remoteName(remote)] : []
  const name = refName(branch, 'branch')
  const from = remote ? remoteName(remote) : defaultRemote(await git.settings(), await currentBranch(git), 'pull')
  return [from, /^(refs\/|HEAD$)/.test(name) ? name : `refs/heads/${name}`]
}

async function nothingToMerge(git: Git, remote: string | undefined): Promise<Integration> {
  const [settings, branch] = [await git.settings(), await currentBranch(git)]
  const upstream = settings.get(`branch.${branch}.merge`)
  const isOwnRemote = !remote || remote === settings.get(`branch.${branch}.remote`)
  const remedy = 'Pass remote and branch; git_branch with all lists them.'
  if (upstream && isOwnRemote)
    return { reason: 'missing-ref', message: `The remote no longer has ${upstream}. ${remedy}` }
  return { reason: 'no-upstream', message: `${branch ?? 'A detached HEAD'} has no upstream there. ${remedy}` }
}
