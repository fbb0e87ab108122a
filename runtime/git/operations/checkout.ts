import { oneRevision, refName } from '../arguments.ts'
import { currentBranch, refuseWhileInProgress } from '../head.ts'
import { gitError, invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { messageText } from '../run/message.ts'

const CHECKOUT = ['-c', 'advice.detachedHead=false', 'checkout', '--no-overwrite-ignore']
const SWITCHED = /^(Switched to|Already on|HEAD is now at) /m

export interface CheckoutArgs {
  branch: string
  create?: boolean
  start?: string
}

export interface CheckedOut {
  branch: string
  created: boolean
  detached: boolean
  message: string
}

export async function runCheckout({ branch, create, start }: CheckoutArgs, git: Git): Promise<CheckedOut> {
  if (start && !create) throw invalidArgument('start only applies to a new branch.', 'Set create, or leave start out.')
  const target = create ? refName(branch, 'branch') : oneRevision(branch, 'branch')
  const from = start ? [oneRevision(start, 'start')] : []
  refuseWhileInProgress(git)

  // The closing -- stops git from taking the name for a file, whose edits it would discard.
  let result = await git.tryWrite([...CHECKOUT, ...(create ? ['-b', target, ...from] : [target]), '--'])
  if (/^fatal: a branch named .* already exists/im.test(result.stderr)) {
    if (start) throw gitError(result, 'Choose another name, or leave out start to switch to it as it is.')
    result = await git.tryWrite([...CHECKOUT, target, '--'])
  }
  // A post-checkout hook sets the exit status, but runs when the switch is already made.
  if (result.exitCode !== 0 && !SWITCHED.test(result.stderr)) throw gitError(result)
  const current = await currentBranch(git)
  const hookNote = result.exitCode === 0 ? '' : 'The post-checkout hook failed.'
  return {
    branch: current ?? target,
    created: /^Switched to a new branch /m.test(result.stderr),
    detached: current === undefined,
    message: messageText(result.stderr, result.stdout.replace(/^ +\(use .*/gm, ''), hookNote),
  }
}
