import type { GitConfig } from '../config.ts'
import type { BranchArgs, Branches } from '../operations/branch.ts'
import type { CheckedOut } from '../operations/checkout.ts'
import type { Remotes } from '../operations/remote.ts'
import type { TagArgs, Tagged } from '../operations/tag.ts'
import type { Worktree, Worktrees } from '../operations/worktree.ts'
import { trackingText } from './status.ts'
import { budgetOf, lines, listText, pathText } from './text.ts'

export function renderBranches(
  { branches, detached, total, deleted }: Branches,
  args: BranchArgs,
  config: GitConfig,
): string {
  if (deleted) return `Deleted the branch ${deleted.name}, which was at ${deleted.hash.slice(0, 10)}.`
  const items = branches
    .toSorted((a, b) => Number(b.current) - Number(a.current))
    .map((branch) => `${branch.current ? '* ' : ''}${branch.name}${branch.remote ? ' (remote)' : trackingText(branch)}`)
  const none = args.pattern || args.merged ? 'No branch matches.' : 'No branches yet.'
  return lines(detached && 'HEAD is detached.', listText(items, total, budgetOf(config), 'Pass pattern.') || none)
}

export function renderCheckout({ branch, detached, message }: CheckedOut): string {
  const warning = 'HEAD is detached, so new commits would be on no branch. To make one, use git_checkout with create.'
  return lines(message || (!detached && `On branch ${branch}.`), detached && warning)
}

export function renderRemotes({ remotes }: Remotes): string {
  const items = remotes.map(({ name, url, pushUrl, otherPushUrls = [] }) => {
    const push = pushUrl ? ` (push: ${[pushUrl, ...otherPushUrls].join(', ')})` : ''
    return `${name} ${url || '(no URL)'}${push}`
  })
  return lines(...items) || 'No remotes.'
}

export function renderTags({ tags, total = 0, message = '' }: Tagged, args: TagArgs, config: GitConfig): string {
  if (!tags) return lines(message, args.action === 'create' && 'It is local until git_push is given it as tag.')
  const items = tags.map(
    ({ name, hash, date, subject }) => `${name} ${hash.slice(0, 10)} ${date.slice(0, 10)} ${subject}`,
  )
  const none = args.name ? 'No tag matches.' : 'No tags.'
  return listText(items, total, budgetOf(config), 'Pass a glob as name.') || none
}

export function renderWorktrees({ action, worktrees, path = '', message }: Worktrees): string {
  if (worktrees) return lines(...worktrees.map(worktreeText))
  if (action === 'remove') return lines(`Removed the worktree ${pathText(path)}. Its branch is kept.`, message)
  return lines(`Added the worktree ${pathText(path)}. Pass it as repoDir to work there.`, message)
}

function worktreeText(worktree: Worktree): string {
  const states = (['bare', 'detached', 'locked', 'prunable'] as const).filter((state) => worktree[state])
  const words = [
    pathText(worktree.path),
    worktree.head?.slice(0, 10),
    worktree.branch,
    ...states.map((state) => `(${state})`),
  ]
  return `${worktree.current ? '* ' : ''}${words.filter(Boolean).join(' ')}`
}
