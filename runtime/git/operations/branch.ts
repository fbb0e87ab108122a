import { flags } from '../arguments.ts'
import { Listing } from '../listing.ts'
import { splitRecords } from '../parse/records.ts'
import type { Git } from '../run/git.ts'

const FORMAT = ['refname', 'HEAD', 'symref', 'upstream:lstrip=2', 'upstream:track'].map((atom) => `%(${atom})`)

export interface BranchArgs {
  all?: boolean
  pattern?: string
}

export interface Branch {
  name: string
  current: boolean
  remote?: boolean
  upstream?: string
  upstreamGone?: boolean
  ahead?: number
  behind?: number
}

export interface Branches {
  branches: Branch[]
  detached: boolean
  total: number
  truncated: boolean
}

export async function runBranch({ all, pattern }: BranchArgs, git: Git): Promise<Branches> {
  const branches = new Listing<Branch>()
  let detached = false
  const readLine = (line: string): void => {
    const [ref = '', head, symref, upstream, track = ''] = line.split('\t')
    const [, kind, name] = /^refs\/(heads|remotes)\/(.+)/s.exec(ref) ?? []
    if (!name) detached = true
    if (!name || (symref && kind === 'remotes')) return
    const tracking = upstream ? { upstream, ...distance(track) } : {}
    const branch = { name, current: head === '*', remote: kind === 'remotes' || undefined, ...tracking }
    branches.add(branch)
    if (branch.current && branches.isCut) branches.items.splice(-1, 1, branch)
  }
  const options = ['--list', '--no-column', '--no-color', '--sort=refname', ...flags({ '--all': all })]
  await git.read(['branch', ...options, `--format=${FORMAT.join('%09')}`, '--', ...(pattern ? [pattern] : [])], {
    onStdout: splitRecords('\n', readLine),
  })
  return { branches: branches.items, detached, total: branches.total, truncated: branches.isCut }
}

function distance(track: string): Partial<Branch> {
  if (track === '[gone]') return { upstreamGone: true }
  return { ahead: Number(/ahead (\d+)/.exec(track)?.[1] ?? 0), behind: Number(/behind (\d+)/.exec(track)?.[1] ?? 0) }
}
