import { flags, oneRevision, refName, refuseUnused } from '../arguments.ts'
import { commitsText } from '../at-stake.ts'
import { Listing } from '../listing.ts'
import { nameOf } from '../names.ts'
import { splitRecords } from '../parse/records.ts'
import { invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'

const HOLDS_COMMITS = /^refs\/(heads|remotes|tags)\//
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
  const { refs } = await git.refs()
  const ref = nameOf(`refs/heads/${name}`)
  const hash = refs.get(ref)
  if (!hash) {
    const remedy = "Without delete, this lists them. git_push deletes a remote's."
    throw invalidArgument(`There is no local branch ${name}, or it is only a second name for another.`, remedy)
  }
  const others = new Set([...refs].flatMap(([other, tip]) => (other !== ref && HOLDS_COMMITS.test(other) ? tip : [])))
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
