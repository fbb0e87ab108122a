import { ToolError } from '../../core/errors.ts'
import { atLeast, oneRevision } from '../arguments.ts'
import { type ChangeArgs, type DiffConfig, readChanges, readJoinedChanges } from '../changes.ts'
import { MAX_VALUE_BYTES } from '../config.ts'
import { isUnder } from '../names.ts'
import { COMMIT_FORMAT, type Commit, commitSink } from '../parse/commits.ts'
import { Excerpt, NEWLINE, countNewlines } from '../parse/excerpt.ts'
import type { Changes } from '../parse/patch.ts'
import type { Sink } from '../parse/records.ts'
import { repositoryPath } from '../paths.ts'
import { failureOf, gitError, invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { shallowEnds } from '../shallow.ts'

/** Git calls a file binary when it has a NUL this early. */
const SNIFFED_BYTES = 8000

/** With a path, --sparse keeps a commit that does not touch it, and --full-history keeps all of a merge's parents. */
const ONE_COMMIT = ['log', '--max-count=1', '--no-walk', '--sparse', '--full-history', '--diff-merges=first-parent']

export interface ShowArgs extends ChangeArgs {
  rev?: string
}

export interface FileAtRevision {
  path: string
  bytes: number
  totalLines?: number
  binary?: boolean
  content?: string
}

export interface Shown extends Commit, Changes {
  file?: FileAtRevision
  stash?: boolean
  shallow?: boolean
}

export async function runShow(given: ShowArgs, git: Git<DiffConfig>): Promise<Shown> {
  // Git's own spelling of a file at a revision. A colon may also start a search, or be inside braces.
  const [, before, after] = /^((?:[^:{]|\{[^}]*\})+):(.*)$/s.exec(given.rev ?? '') ?? []
  const args = before ? { ...given, rev: before, path: after || '.' } : given
  const rev = oneRevision(args.rev || 'HEAD', 'rev')
  if (!args.path || args.patch) return showCommit(git, rev, args)

  const path = repositoryPath(git, args.path)
  // A search such as :/fix takes all that follows it as its text, so nothing can be appended to it.
  const named = rev.startsWith(':') ? (await showCommit(git, rev, args)).hash : rev
  const offset = atLeast(0, args.offset ?? 0, 'offset')
  const file = await showFile(git, named, path, offset)
  if (file) return file
  const commit = await showCommit(git, rev, args)
  const untracked = commit.stash && (await showFile(git, `${commit.hash}^3`, path, offset))
  if (untracked) return untracked
  const isGlob =
    /[*?]/.test(path) ||
    commit.files.some((changed) => !isUnder(path, changed.path) && !isUnder(path, changed.oldPath ?? ''))
  if (isGlob) return commit
  const remedy = 'git_log with this path lists the commits that have it, and any older names.'
  throw new ToolError('GIT_UNKNOWN_PATH', `${path} does not exist at ${rev}.`, remedy)
}

async function showCommit(git: Git<DiffConfig>, rev: string, args: ChangeArgs): Promise<Shown> {
  let commit: Commit | undefined
  const command = [...ONE_COMMIT, ...COMMIT_FORMAT, rev]
  const changes = await readChanges(git, command, args, (patch) => commitSink((found) => (commit = found), patch))
  if (!commit) throw invalidArgument(`rev ${rev} is not a commit.`, 'For a file, give a commit as rev, and path.')
  const { hash, parents = [] } = commit
  if (!(await isStash(git, commit))) return { ...commit, ...changes, shallow: shallowEnds(git).has(hash) || undefined }
  // A stash keeps its untracked files in a third parent.
  const commands = [hash, ...parents.slice(2)].map((part) => [...ONE_COMMIT, '--format=', part])
  return { ...commit, ...(commands.length > 1 ? await readJoinedChanges(git, commands, args) : changes), stash: true }
}

async function isStash(git: Git, { subject, parents = [] }: Commit): Promise<boolean> {
  const [, index] = parents
  if (!index || subject.startsWith('Merge ')) return false
  return (await git.read(['log', '--max-count=1', '--format=%s', index, '--'])).startsWith('index on ')
}

async function showFile(git: Git, rev: string, path: string, offset: number): Promise<Shown | undefined> {
  const excerpt = new Excerpt(offset, MAX_VALUE_BYTES)
  let commit: Commit | undefined
  let [bytes, newlines, binary, endsLine] = [0, 0, false, true]
  const readContent: Sink = (chunk) => {
    binary ||= chunk.subarray(0, Math.max(SNIFFED_BYTES - bytes, 0)).includes(0)
    bytes += chunk.length
    newlines += countNewlines(chunk)
    endsLine = chunk.at(-1) === NEWLINE
    excerpt.add(chunk)
  }
  const objects = [`${rev}^{commit}`, `${rev}:${path === '.' ? '' : path}`]
  const result = await git.tryRead(['show', '--no-patch', '--no-textconv', ...COMMIT_FORMAT, ...objects, '--'], {
    onStdout: commitSink((found) => (commit = found), readContent),
  })
  if (result.exitCode !== 0 && failureOf(result).reason !== 'unknown-revision') throw gitError(result)
  if (!commit) return undefined
  const text = binary ? { binary } : { totalLines: newlines + (endsLine ? 0 : 1), content: excerpt.text() }
  const totals = { totalFiles: 0, totalInsertions: 0, totalDeletions: 0 }
  return { ...commit, files: [], ...totals, truncated: !binary && excerpt.isCut, file: { path, bytes, ...text } }
}
