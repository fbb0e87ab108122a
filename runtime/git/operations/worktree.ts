import { existsSync } from 'node:fs'
import { dirname } from 'node:path'
import { ToolError } from '../../core/errors.ts'
import { isWithin } from '../../core/paths.ts'
import { flags, oneRevision, refName, refuseUnused, required } from '../arguments.ts'
import { currentBranch } from '../head.ts'
import { hiddenEdits } from '../hidden-edits.ts'
import { Listing } from '../listing.ts'
import { namesText } from '../render/text.ts'
import { invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { messageText } from '../run/message.ts'
import type { Destructive } from '../run/permit.ts'
import { type Repository, nearestExisting, realPath, repositoryAt, resolveFolder } from '../run/repository.ts'

export interface WorktreeArgs {
  action: 'list' | 'add' | 'remove'
  path?: string
  branch?: string
  create?: boolean
  start?: string
  force?: boolean
}

export interface Worktree {
  path: string
  current: boolean
  head?: string
  branch?: string
  bare?: boolean
  detached?: boolean
  locked?: boolean
  prunable?: boolean
}

export interface Worktrees {
  action: WorktreeArgs['action']
  worktrees?: Worktree[]
  path?: string
  message?: string
}

export async function runWorktree(args: WorktreeArgs, git: Git): Promise<Worktrees> {
  const { action, branch, create, start, force } = args
  if (action !== 'add') refuseUnused({ branch, create, start }, `with ${action}`)
  if (action !== 'remove') refuseUnused({ force, path: action === 'list' && args.path }, `with ${action}`)
  if (action === 'list') return { action, worktrees: await list(git) }
  const path = realPath(resolveFolder(git.folder, required(args.path, 'path', `to ${action} a worktree`)))
  const command = action === 'add' ? addCommand(path, args) : await removeCommand(git, path, args)
  const { stdout, stderr } = await git.write(command, {
    destructive: force ? await forcedLoss(git, path) : undefined,
    folders: [nearestExisting(dirname(path))],
  })
  return { action, path, message: messageText(stderr, stdout) }
}

async function list(git: Git): Promise<Worktree[]> {
  const worktrees: Worktree[] = []
  await git.readRecords(['worktree', 'list', '--porcelain', '-z'], (record) => {
    const [key = ''] = record.split(' ', 1)
    const value = record.slice(key.length + 1)
    const last = worktrees.at(-1)
    if (key === 'worktree' || !last) worktrees.push({ path: value, current: realPath(value) === git.root })
    else if (key === 'HEAD') last.head = value
    else if (key === 'branch') last.branch = value.replace(/^refs\/heads\//, '')
    else if (key === 'bare' || key === 'detached' || key === 'locked' || key === 'prunable') last[key] = true
  })
  return worktrees
}

function addCommand(path: string, { branch, create, start }: WorktreeArgs): string[] {
  if (start && !create) throw invalidArgument('start only applies to a new branch.', 'Set create, or leave start out.')
  if (!create) return ['worktree', 'add', path, ...(branch ? [oneRevision(branch, 'branch')] : [])]
  const name = refName(required(branch, 'branch', 'with create'), 'branch')
  return ['worktree', 'add', '-b', name, path, ...(start ? [oneRevision(start, 'start')] : [])]
}

async function removeCommand(git: Git, path: string, { force }: WorktreeArgs): Promise<string[]> {
  const worktree = repositoryAt(path)
  const isLinked = worktree?.commonDir === git.repository.commonDir && worktree.gitDir !== worktree.commonDir
  if (existsSync(path) && !isLinked)
    throw invalidArgument(`${path} is not a linked worktree of this repository.`, 'The list action shows them.')
  if (isWithin(path, realPath(git.call.workspace)))
    throw invalidArgument(`${path} holds this session's workspace.`, 'Ask the user to remove it from elsewhere.')
  const loss = worktree && !force && (await unsavedIn(git, worktree))
  if (loss) {
    const remedy = 'Commit, move or delete that first. force removes it regardless, if the policy allows.'
    throw new ToolError('GIT_LOCAL_CHANGES', `${path} was not removed, because it holds ${loss}.`, remedy)
  }
  return ['worktree', 'remove', ...flags({ '--force': force }), path]
}

async function forcedLoss(git: Git, path: string): Promise<Destructive> {
  const worktree = repositoryAt(path)
  const changed = worktree
    ? (await git.tryRead(['-C', path, 'status', '--porcelain', '-z', '--no-renames', '-uno'])).stdout
    : ''
  const edits = changed.split('\0').flatMap((entry) => entry.slice(3) || [])
  const held = [edits.length > 0 && `the edits in ${namesText(edits)}`, worktree && (await unsavedIn(git, worktree))]
  return {
    rule: 'worktree-force',
    effect: [`delete the worktree ${path}`, ...held.filter(Boolean)].join(', and '),
    instead: 'Commit, stash or move what it holds, then remove it without force.',
  }
}

/** What git's own check overlooks: ignored files, hidden edits, and commits that only a detached HEAD holds. */
async function unsavedIn(git: Git, worktree: Repository): Promise<string | undefined> {
  const open = await git.inProgress(worktree)
  if (open) return `an unfinished ${open}`
  const there = ['-C', worktree.root]
  const files = new Listing<string>()
  let hasMarks = false
  const options = ['-v', '-z', '--cached', '--others', '--directory', '--no-empty-directory']
  await git.readRecords([...there, 'ls-files', ...options], (entry) => {
    if (entry[0] === '?') files.add(entry.slice(2))
    else hasMarks ||= entry[0] !== 'H'
  })
  if (hasMarks) for (const path of await hiddenEdits(git, worktree.root, 'either')) files.add(path)
  if (files.total > 0) return `uncommitted or ignored files: ${namesText(files.items, files.total)}`
  if (await currentBranch(git, worktree)) return undefined
  const head = (await git.read([...there, 'rev-parse', 'HEAD'])).trim()
  const holder = await git.read(['for-each-ref', '--count=1', `--contains=${head}`])
  return holder ? undefined : `the commit ${head}, which is on no branch`
}
