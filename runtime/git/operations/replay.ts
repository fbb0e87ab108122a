// git_cherry_pick and git_revert: each makes new commits from the changes of old ones.
import { abort } from '../abort.ts'
import { isRange, refuseUnused, required, revisions } from '../arguments.ts'
import { storedHead } from '../head.ts'
import { writtenBetween } from '../in-the-way.ts'
import { type Integration, blockedByOpenOperation, outcome } from '../integrate.ts'
import { workAtRisk } from '../reset-guard.ts'
import { invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { shallowEnds } from '../shallow.ts'

const MAX_COMMITS = 100

type Operation = 'cherry-pick' | 'revert'

export interface ReplayArgs {
  rev?: string
  abort?: boolean
}

export interface Replayed extends Integration {
  done: boolean
  commits: string[]
  remaining?: string[]
  aborted?: boolean
}

interface Source {
  readonly hash: string
  readonly parents: readonly string[]
}

export function runCherryPick(args: ReplayArgs, git: Git): Promise<Replayed> {
  return replay('cherry-pick', args, git)
}

export function runRevert(args: ReplayArgs, git: Git): Promise<Replayed> {
  return replay('revert', args, git)
}

/** One commit at a time, so that each is checked first, and a stop leaves only that one open. */
async function replay(operation: Operation, args: ReplayArgs, git: Git): Promise<Replayed> {
  if (args.abort) {
    refuseUnused({ rev: args.rev }, 'with abort')
    return { done: false, commits: [], ...(await abort(git, operation)) }
  }
  const rev = revisions(required(args.rev, 'rev', 'unless abort is set'), 'rev')
  const blocked = await blockedByOpenOperation(git)
  if (blocked) return { done: false, commits: [], ...blocked }
  const sources = await sourcesOf(git, rev)
  if (operation === 'cherry-pick') sources.reverse()
  await git.permit([operation, rev])

  const commits: string[] = []
  const messages: string[] = []
  for (const [index, source] of sources.entries()) {
    const step = await replayOne(git, operation, source)
    messages.push(step.message)
    if (step.reason) {
      const remaining = sources.slice(step.inProgress ? index + 1 : index).map(({ hash }) => hash)
      const isPartWay = sources.length > 1 && remaining.length > 0
      return {
        ...step,
        done: false,
        commits,
        message: messages.join('\n'),
        remaining: isPartWay ? remaining : undefined,
      }
    }
    if (!step.upToDate) commits.push((await storedHead(git)) ?? (await git.read(['rev-parse', 'HEAD'])).trim())
  }
  return { done: true, commits, message: messages.join('\n') }
}

/** Newest first. A range leaves out its merges, whose changes are those of its other commits. */
async function sourcesOf(git: Git, rev: string): Promise<Source[]> {
  const walk = isRange(rev) ? ['--topo-order', '--no-merges', `--max-count=${MAX_COMMITS + 1}`] : ['--max-count=1']
  const listed = await git.read(['rev-list', '--parents', ...walk, rev, '--'])
  const sources = (listed.match(/.+/g) ?? []).map((line) => {
    const [hash = '', ...parents] = line.split(' ')
    return { hash, parents }
  })
  if (sources.length === 0)
    throw invalidArgument(`${rev} holds no commit.`, 'Give a commit, or a range as older..newer.')
  if (sources.length > MAX_COMMITS)
    throw invalidArgument(`${rev} holds more than ${MAX_COMMITS} commits.`, 'Give a shorter range.')
  const ends = shallowEnds(git)
  const end = sources.find(({ hash }) => ends.has(hash))
  if (!end) return sources
  const problem = `This shallow clone lacks the parent of ${end.hash}, so git would take every file for its change.`
  throw invalidArgument(problem, 'Run git_fetch with unshallow first.')
}

async function replayOne(git: Git, operation: Operation, { hash, parents }: Source): Promise<Integration> {
  const parent = parents[0] ?? (await git.read(['hash-object', '-t', 'tree', '--stdin'], { stdin: '' })).trim()
  const [base, target] = operation === 'revert' ? [hash, parent] : [parent, hash]
  const refusal = await workAtRisk(git, {
    revision: target,
    actual: [writtenBetween(`${base}..${target}`)],
    sides: [
      [base, 'HEAD'],
      [base, target],
    ],
  })
  if (refusal) return { reason: 'local-changes', message: refusal }

  const isMerge = parents.length > 1
  // Under revert.reference, git would leave a placeholder as the subject.
  const command = ['-c', 'revert.reference=false', operation, '--no-edit', '--cleanup=whitespace']
  const result = await git.tryWrite([...command, ...(isMerge ? ['--mainline=1'] : []), hash], { isWayClear: true })
  if (result.exitCode === 1 && /^(nothing (added )?to commit|no changes added to commit)/m.test(result.stdout)) {
    if ((await git.inProgress()) === operation) await git.write([operation, '--quit'])
    return { upToDate: true, message: `${hash.slice(0, 10)} was skipped: its ${operation} would change nothing.` }
  }
  const step = await outcome(git, { ...result, stdout: result.stdout.replace(/^( Date:|Auto-merging) .*\n/gm, '') })
  const note = isMerge ? `\n${hash.slice(0, 10)} is a merge, so its changes against its first parent were used.` : ''
  return { ...step, message: `${step.message}${note}` }
}
