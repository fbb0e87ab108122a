import { flags } from '../arguments.ts'
import { MAX_ITEMS } from '../config.ts'
import { refuseOverlooked } from '../overlooked.ts'
import { STATUS_COMMAND, type StatusEntry, StatusReader } from '../parse/status.ts'
import { pathspecs } from '../paths.ts'
import type { Git } from '../run/git.ts'
import type { InProgress } from '../run/repository.ts'

export interface StatusArgs {
  includeIgnored?: boolean
  path?: string
}

export interface Status {
  branch: string | null
  detached: boolean
  head?: string
  upstream?: string
  upstreamGone?: boolean
  ahead: number
  behind: number
  inProgress?: InProgress
  isClean: boolean
  staged: StatusEntry[]
  unstaged: StatusEntry[]
  untracked: string[]
  ignored?: string[]
  totals: { staged: number; unstaged: number; unmerged: number; untracked: number; ignored?: number }
  truncated: boolean
}

export async function runStatus({ includeIgnored, path }: StatusArgs, git: Git): Promise<Status> {
  const reader = new StatusReader()
  const limit = await pathspecs(git, path ? [path] : [])
  // Asking about a path is how to see into an untracked folder.
  const options = flags({ '--ignored=traditional': includeIgnored, '--untracked-files=all': path })
  await git.readRecords([...STATUS_COMMAND, ...options, '--', ...limit], reader.push)

  const { headers, staged, unmerged, untracked, ignored } = reader
  const branch = headers.get('branch.head') ?? ''
  const head = headers.get('branch.oid')
  const upstream = headers.get('branch.upstream')
  const [ahead = 0, behind = 0] = headers.get('branch.ab')?.match(/\d+/g)?.map(Number) ?? []
  const detached = branch === '(detached)'
  const hasCommits = head !== '(initial)'
  const open = await git.inProgress()
  const totals = {
    staged: staged.total,
    unstaged: unmerged.total + reader.unstaged.total,
    unmerged: unmerged.total,
    untracked: untracked.total,
    ignored: includeIgnored ? ignored.total : undefined,
  }
  const hasChanges = totals.staged + totals.unstaged + totals.untracked > 0
  if (path && !hasChanges) await refuseOverlooked(git, path)
  return {
    branch: detached ? null : branch,
    detached,
    head: hasCommits ? head : undefined,
    upstream,
    upstreamGone: (upstream !== undefined && hasCommits && !headers.has('branch.ab')) || undefined,
    ahead,
    behind,
    inProgress: open,
    isClean: !hasChanges && (!open || open === 'bisect'),
    staged: staged.items,
    unstaged: [...unmerged.items, ...reader.unstaged.items].slice(0, MAX_ITEMS),
    untracked: untracked.items,
    ignored: includeIgnored ? ignored.items : undefined,
    totals,
    truncated: Object.values(totals).some((total = 0) => total > MAX_ITEMS),
  }
}
