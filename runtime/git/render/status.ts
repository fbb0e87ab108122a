import type { GitConfig } from '../config.ts'
import type { Status, StatusArgs } from '../operations/status.ts'
import { fairShare } from '../parse/excerpt.ts'
import type { StatusEntry } from '../parse/status.ts'
import { nextStepIn } from './state.ts'
import { budgetOf, lines, listText, pathText, sizeOf } from './text.ts'

interface Tracking {
  upstream?: string
  upstreamGone?: boolean
  ahead?: number
  behind?: number
}

export function trackingText({ upstream, upstreamGone, ahead, behind }: Tracking): string {
  if (!upstream) return ''
  const distance = [ahead && `ahead ${ahead}`, behind && `behind ${behind}`].filter(Boolean).join(', ')
  return ` [${upstream}: ${upstreamGone ? 'gone' : distance || 'up to date'}]`
}

export function entryText({ status, path, oldPath, conflict, submodule }: StatusEntry): string {
  const from = oldPath === undefined ? '' : `${pathText(oldPath)} -> `
  return `${conflict ?? status} ${from}${pathText(path)}${submodule ? ' (submodule)' : ''}`
}

export function renderStatus(status: Status & { repoDir: string }, { path }: StatusArgs, config: GitConfig): string {
  const { totals, unstaged } = status
  const groups: [title: string, items: string[], total: number][] = [
    ['Unmerged conflicts', unstaged.slice(0, totals.unmerged).map(entryText), totals.unmerged],
    ['Staged', status.staged.map(entryText), totals.staged],
    ['Not staged', unstaged.slice(totals.unmerged).map(entryText), totals.unstaged - totals.unmerged],
    ['Untracked', status.untracked.map(pathText), totals.untracked],
    ['Ignored', status.ignored?.map(pathText) ?? [], totals.ignored ?? 0],
  ]
  const share = fairShare(
    groups.map(([, items]) => sizeOf(items)),
    budgetOf(config),
  )
  const head = status.detached
    ? `HEAD detached at ${status.head?.slice(0, 12)}`
    : `On branch ${status.branch}${status.head ? trackingText(status) : ' (no commits yet)'}`
  return lines(
    `${head} in ${status.repoDir}`,
    status.inProgress && nextStepIn(status.inProgress),
    status.isClean && (path ? `No changes in ${pathText(path)}.` : 'Working tree clean.'),
    ...groups.map(
      ([title, items, total]) =>
        total && `${title} (${total}):\n${listText(items, total, share, 'Pass path, a folder or glob.')}`,
    ),
  )
}
