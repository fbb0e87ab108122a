import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { ProcessResult } from '../../core/process.ts'
import { flags, refName, remoteName } from '../arguments.ts'
import { commitText, commitsText } from '../at-stake.ts'
import { currentBranch } from '../head.ts'
import { defaultRemote } from '../remotes.ts'
import { type Failure, failureOf, invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { tryRepeatableWrite } from '../run/leave-sandbox.ts'
import { maskSecrets, messageText } from '../run/message.ts'
import type { Destructive } from '../run/permit.ts'
import { realPath } from '../run/repository.ts'
import type { Settings } from '../run/settings.ts'

const REJECTIONS: readonly (readonly [reason: string, sign: RegExp, remedy: string])[] = [
  [
    'not-fast-forward',
    /\t\[rejected\] \((fetch first|non-fast-forward)\)$/m,
    'The remote has commits that this branch lacks. Run git_pull with ffOnly false, then push again.',
  ],
  [
    'stale',
    /\t\[rejected\] \(stale info\)$/m,
    'The remote branch moved since the last fetch. Run git_fetch and look at the new commits first.',
  ],
  ['rejected', /^!\t/m, 'The remote refused it, for the reason above.'],
]

export interface PushArgs {
  remote?: string
  branch?: string
  tag?: string
  setUpstream?: boolean
  force?: boolean
  delete?: boolean
  dryRun?: boolean
}

export interface Pushed {
  pushed: boolean
  remote: string
  ref: string
  dryRun?: boolean
  upToDate?: boolean
  reason?: string
  message: string
}

export async function runPush(args: PushArgs, git: Git): Promise<Pushed> {
  const { force, delete: deletes, dryRun } = args
  const named = args.remote ? remoteName(args.remote) : undefined
  const { ref, branch } = await targetOf(args, git)
  const settings = await git.settings()
  const remote = named ?? defaultRemote(settings, branch ?? (await currentBranch(git)), 'push')
  const lacksUpstream = settings.has(`remote.${remote}.url`) && !settings.has(`branch.${branch}.merge`)
  const options = flags({
    '--set-upstream': branch && !deletes && (args.setUpstream ?? lacksUpstream),
    // A tag has no remote-tracking ref to hold a lease on.
    [branch ? '--force-with-lease' : '--force']: force && !deletes,
    '--dry-run': dryRun,
  })
  const destructive = force || deletes ? await lossOn(git, maskSecrets(remote), ref, deletes) : undefined
  // Spelt out in full, so that push.default and remote.<name>.push cannot add, redirect or force anything.
  const result = await tryRepeatableWrite(
    git,
    ['push', '--porcelain', ...options, remote, `${deletes ? '' : ref}:${ref}`],
    dryRun ? {} : { destructive, folders: localFolderOf(git, settings, remote) },
  )

  const target = { remote: maskSecrets(remote), ref, dryRun: dryRun || undefined }
  const stdout = result.stdout.replace(/^Done\n/m, '')
  if (result.exitCode !== 0) return { pushed: false, ...target, ...rejectionOf({ ...result, stdout }, ref) }
  const upToDate = !/^[ +*-]\t/m.test(stdout)
  const sent = dryRun && !deletes && (await commitsText(git, [ref, '--not', `--remotes=${remote}`]))
  const forecast =
    dryRun && !upToDate ? [sent && `It would send ${sent}.`, destructive && `It would ${destructive.effect}.`] : []
  const message = messageText(stdout, result.stderr, ...forecast.map((line) => line || ''))
  return { pushed: !dryRun, ...target, upToDate, message }
}

/** What a forced push or a deletion takes from the remote, as far as the last fetch shows. */
async function lossOn(git: Git, remote: string, ref: string, deletes = false): Promise<Destructive> {
  const isBranch = ref.startsWith('refs/heads/')
  const lastSeen = ref.replace('refs/heads/', () => `refs/remotes/${remote}/`)
  if (deletes) {
    const tip = await commitText(git, lastSeen)
    const effect = `delete ${ref} on ${remote}${tip ? `, last seen at ${tip}` : ''}`
    return { rule: 'push-delete', effect, instead: 'Leave it there, and tell the user that it can go.' }
  }
  const lost = isBranch && (await commitsText(git, [`${ref}..${lastSeen}`]))
  return {
    rule: 'push-force',
    effect: `overwrite ${ref} on ${remote}${lost ? `, and so remove ${lost} from it` : ''}`,
    instead: isBranch
      ? 'Run git_pull with ffOnly false and push without force, or push a new branch from git_checkout with create.'
      : 'Make a tag with a new name, and push that.',
  }
}

async function targetOf(args: PushArgs, git: Git): Promise<{ ref: string; branch?: string }> {
  if (args.tag && args.branch) throw invalidArgument('Both branch and tag are set.', 'Push one at a time.')
  if (args.tag) return { ref: `refs/tags/${refName(args.tag, 'tag').replace(/^refs\/tags\//, '')}` }
  const named = args.branch && args.branch !== 'HEAD' ? refName(args.branch, 'branch') : undefined
  if (args.delete && !named) throw invalidArgument('delete has nothing to delete.', 'Name the branch or the tag.')
  const branch = named?.replace(/^refs\/heads\//, '') ?? (await currentBranch(git))
  if (!branch) throw invalidArgument('HEAD is detached.', 'Name a branch, or make one with git_checkout.')
  return { ref: `refs/heads/${branch}`, branch }
}

/** A remote on this machine is written by git's own child process, inside the same sandbox. */
function localFolderOf(git: Git, settings: Settings, remote: string): string[] {
  const url = settings.get(`remote.${remote}.pushurl`) ?? settings.get(`remote.${remote}.url`) ?? remote
  const path = url.startsWith('file:///') ? fileURLToPath(url) : resolve(git.root, url)
  return existsSync(path) ? [realPath(path)] : []
}

function rejectionOf(result: ProcessResult, ref: string): Failure {
  const message = messageText(result.stdout, result.stderr)
  const [reason, , remedy] = REJECTIONS.find(([, sign]) => sign.test(result.stdout)) ?? []
  if (reason) return { reason, message: `${message}\n${remedy}` }
  if (/^error: src refspec .* does not match any/m.test(result.stderr))
    return { reason: 'missing-ref', message: `There is no local ${ref}. Check the name, or commit first.` }
  const failure = failureOf(result)
  if (failure.reason !== 'failed' || !/^error: failed to push some refs/m.test(result.stderr)) return failure
  return { ...failure, message: `${message}\nIf git names no cause, the pre-push hook refused.` }
}
