import { commitText } from './at-stake.ts'
import { currentBranch } from './head.ts'
import type { Git } from './run/git.ts'
import type { Destructive } from './run/permit.ts'

/** Names one ref that has the last commit. The sorting prefers origin/main to origin/HEAD. */
export const HOLDERS_OF_HEAD: readonly string[] = [
  'for-each-ref',
  '--count=1',
  '--sort=symref',
  '--contains=HEAD',
  '--format=%(refname:short)',
]

/** What an amend would destroy. Nothing, when it only rewords a commit that nobody else can have. */
export async function amendLoss(git: Git, addsFiles: boolean): Promise<Destructive | undefined> {
  const [published, staged] = await Promise.all([
    whyPublished(git),
    git.tryRead(['diff-index', '--cached', '--quiet', '--ita-invisible-in-index', 'HEAD', '--']),
  ])
  const changesFiles = addsFiles || staged.exitCode === 1
  if (!published && !changesFiles) return undefined
  const replace = `replace ${(await commitText(git, 'HEAD')) ?? 'the last commit'}`
  return {
    rule: 'commit-amend',
    effect: published ? `${replace}, which ${published}` : `${replace} with one that has other content`,
    instead: published
      ? 'Make a new commit instead; git_revert undoes the old one.'
      : 'Make a new commit instead. To change only the message, git_unstage all and amend without paths.',
  }
}

async function whyPublished(git: Git): Promise<string | undefined> {
  const holder = (await git.tryRead([...HOLDERS_OF_HEAD, 'refs/remotes', 'refs/tags'])).stdout.trim()
  if (holder) return `is already part of ${holder}`
  // A clone of one branch keeps no record of what was pushed to any other.
  const branch = await currentBranch(git)
  const hasUpstream = branch && (await git.settings()).has(`branch.${branch}.merge`)
  const isUnknown = hasUpstream && (await git.tryRead(['rev-parse', '--verify', '@{upstream}'])).exitCode !== 0
  return isUnknown ? 'may have been pushed' : undefined
}
