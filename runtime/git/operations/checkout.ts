import { ToolError } from '../../core/errors.ts'
import { oneRevision, refName } from '../arguments.ts'
import { currentBranch, refuseWhileInProgress } from '../head.ts'
import { entryAt } from '../paths.ts'
import { gitError, invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { messageText } from '../run/message.ts'
import { checkedOutSubmodules, followCheckout, submodulesInTheWay } from '../submodules.ts'

const CHECKOUT = ['-c', 'advice.detachedHead=false', 'checkout', '--no-overwrite-ignore']
/** Git sees to that itself, with the option above. */
const KEEPS_IGNORED = { isWayClear: true }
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
  await refuseWhileInProgress(git)
  const submodules = await checkedOutSubmodules(git)
  const refusal =
    submodules.size > 0 && (await submodulesInTheWay(git, from[0] ?? (await resolved(git, target)), submodules))
  if (refusal) throw new ToolError('GIT_LOCAL_CHANGES', refusal)

  // The closing -- stops git from taking the name for a file, whose edits it would discard.
  let result = await git.tryWrite([...CHECKOUT, ...(create ? ['-b', target, ...from] : [target]), '--'], KEEPS_IGNORED)
  if (/^fatal: a branch named .* already exists/im.test(result.stderr)) {
    if (start) throw gitError(result, 'Choose another name, or leave out start to switch to it as it is.')
    result = await git.tryWrite([...CHECKOUT, target, '--'], KEEPS_IGNORED)
  }
  if (/^fatal: invalid reference/m.test(result.stderr) && entryAt(git.folder, target))
    throw invalidArgument(`${target} is a path, and an invalid reference.`, 'git_restore brings files back.')
  // A post-checkout hook sets the exit status, but runs when the switch is already made.
  if (result.exitCode !== 0 && !SWITCHED.test(result.stderr)) throw gitError(result)
  const current = await currentBranch(git)
  const hookNote = result.exitCode === 0 ? '' : 'The post-checkout hook failed.'
  return {
    branch: current ?? target,
    created: /^Switched to a new branch /m.test(result.stderr),
    detached: current === undefined,
    message: messageText(
      result.stderr,
      result.stdout.replace(/^ +\(use .*/gm, ''),
      hookNote,
      ...(await followCheckout(git, submodules)),
    ),
  }
}

/** Git takes a name that it does not know for a remote's branch. */
async function resolved(git: Git, name: string): Promise<string> {
  if ((await git.tryRead(['rev-parse', '--verify', '--quiet', name])).exitCode === 0) return name
  return (await git.read(['for-each-ref', '--count=1', '--format=%(refname)', `refs/remotes/*/${name}`])).trim() || name
}
