import { flags, oneRevision, refName, refuseUnused } from '../arguments.ts'
import { commitsText } from '../at-stake.ts'
import { Listing } from '../listing.ts'
import { splitRecords } from '../parse/records.ts'
import { invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'

const FORMAT = ['refname', 'HEAD', 'symref', 'upstream:lstrip=2', 'upstream:track'].map((atom) => `%(${atom})`)

export interface BranchArgs {
  all?: boolean
  pattern?: string
  merged?: boolean | string
  delete?: string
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
  deleted?: { name: string; hash: string }
}

export async function runBranch(args: BranchArgs, git: Git): Promise<Branches> {
  if (!args.delete) return list(git, args)
  refuseUnused({ all: args.all, pattern: args.pattern, merged: args.merged }, 'with delete')
  const deleted = await remove(git, refName(args.delete, 'delete').replace(/^refs\/heads\//, ''))
  return { ...(await list(git, {})), deleted }
}

/** Nothing is lost when another branch, a remote branch or a tag holds all of its commits. */
async function remove(git: Git, name: string): Promise<{ name: string; hash: string }> {
  const tips = await tipsOfRefs(git)
  const hash = tips.get(`refs/heads/${name}`)
  if (!hash) {
    const remedy = "Without delete, this lists them. git_push deletes a remote's."
    throw invalidArgument(`There is no local branch ${name}, or it is only a second name for another.`, remedy)
  }
  tips.delete(`refs/heads/${name}`)
  const others = new Set(tips.values())
  const excluded = [...others].map((tip) => `^${tip}\n`).join('')
  const isHeld =
    others.has(hash) || !(await git.read(['rev-list', '--max-count=1', hash, '--stdin'], { stdin: excluded }))
  const lost = !isHeld && ((await commitsText(git, [hash, '--stdin'], excluded)) ?? 'commits')
  const destructive = {
    rule: 'branch-delete',
    effect: `delete the branch ${name}, and ${lost} that nothing else holds`,
    instead: 'Merge or push it first, or keep its commits with git_tag; then it can be deleted.',
  }
  await git.write(['branch', '-D', name], { destructive: lost ? destructive : undefined })
  return { name, hash }
}

/** A symbolic ref holds nothing of its own, and is left out. */
async function tipsOfRefs(git: Git): Promise<Map<string, string>> {
  const tips = new Map<string, string>()
  const readLine = (line: string): void => {
    const [ref = '', hash = '', target] = line.split(' ')
    if (!target) tips.set(ref, hash)
  }
  const format = '--format=%(refname) %(objectname) %(symref)'
  await git.read(['for-each-ref', format, 'refs/heads', 'refs/remotes', 'refs/tags'], {
    onStdout: splitRecords('\n', readLine),
  })
  return tips
}

async function list(git: Git, { all, pattern, merged }: BranchArgs): Promise<Branches> {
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
  if (merged) options.push(`--merged=${merged === true ? 'HEAD' : oneRevision(merged, 'merged')}`)
  await git.read(['branch', ...options, `--format=${FORMAT.join('%09')}`, '--', ...(pattern ? [pattern] : [])], {
    onStdout: splitRecords('\n', readLine),
  })
  return { branches: branches.items, detached, total: branches.total, truncated: branches.isCut }
}

function distance(track: string): Partial<Branch> {
  if (track === '[gone]') return { upstreamGone: true }
  return { ahead: Number(/ahead (\d+)/.exec(track)?.[1] ?? 0), behind: Number(/behind (\d+)/.exec(track)?.[1] ?? 0) }
}
