import { join } from 'node:path'
import { ToolError } from '../core/errors.ts'
import { nextStepIn } from './render/state.ts'
import type { Git } from './run/git.ts'
import { type Repository, readLine } from './run/repository.ts'

/** What HEAD holds when the refs are in a reftable, which only git can read. */
const REFTABLE_HEAD = 'ref: refs/heads/.invalid'

/** The current branch, or undefined when HEAD is detached. */
export async function currentBranch(
  git: Git,
  { root, gitDir }: Repository = git.repository,
): Promise<string | undefined> {
  const head = readLine(join(gitDir, 'HEAD')) ?? ''
  if (head !== REFTABLE_HEAD) return /^ref: refs\/heads\/(.+)/s.exec(head)?.[1]
  return (await git.read(['-C', root, 'branch', '--show-current'])).trim() || undefined
}

/** The current branch's hash, if it has a file of its own, as it does after any recent change. This saves a process. */
export async function storedHead(git: Git): Promise<string | undefined> {
  const branch = await currentBranch(git)
  return branch && readLine(join(git.repository.commonDir, 'refs/heads', branch))
}

export async function fullHash(git: Git, shortHash: string): Promise<string> {
  const stored = await storedHead(git)
  if (stored?.startsWith(shortHash)) return stored
  return (await git.read(['rev-parse', '--verify', `${shortHash}^{commit}`])).trim()
}

/** Git lets some commands silently forget an open merge, with the resolutions made so far. */
export async function refuseWhileInProgress(git: Git): Promise<void> {
  const open = await git.inProgress()
  if (open && open !== 'bisect') throw new ToolError('GIT_IN_PROGRESS', 'Nothing was done.', nextStepIn(open))
}
