import { atLeast, flags, revisions } from '../arguments.ts'
import type { GitConfig } from '../config.ts'
import { refuseInsideSubmodule } from '../inside-submodule.ts'
import { type LogFilters, contentFilters, headerFilters } from '../log-filters.ts'
import { COMMIT_FORMAT, type Commit, commitSink } from '../parse/commits.ts'
import { splitRecords } from '../parse/records.ts'
import { entryAt, glob, literal, mayBeGlob, repositoryPath } from '../paths.ts'
import { gitError } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { shallowEnds } from '../shallow.ts'

const MAX_COMMITS = 100

export interface LogArgs extends LogFilters {
  maxCount?: number
  rev?: string
  path?: string
  all?: boolean
  skip?: number
  reflog?: boolean
}

export interface Log {
  truncated: boolean
  shallow?: boolean
  commits: Commit[]
}

interface Page {
  readonly skip: number
  readonly count: number
}

export async function runLog(args: LogArgs, git: Git<GitConfig & { logMaxCommits: number }>): Promise<Log> {
  const count = Math.min(Math.max(args.maxCount ?? git.config.logMaxCommits, 1), MAX_COMMITS)
  // One more shows whether more follow.
  const page = { skip: atLeast(0, args.skip ?? 0, 'skip'), count: count + 1 }
  const found = args.path
    ? await ofPath(git, args, repositoryPath(git, args.path), page)
    : await pageOf(git, args, page)
  const commits = found.slice(0, count).map((commit) => ({ ...commit, parents: undefined }))
  const truncated = found.length > count
  const ends = shallowEnds(git)
  const ranOut = ends.size > 0 && !truncated && !args.reflog && !args.rev?.includes('..')
  return { truncated, shallow: ranOut || commits.some(({ hash }) => ends.has(hash)) || undefined, commits }
}

async function ofPath(git: Git, args: LogArgs, path: string, page: Page): Promise<Commit[]> {
  const isGlob = mayBeGlob(git, path) && (await read(git, args, ['--max-count=1'], [literal(path)])).length === 0
  const mayBeFile = !isGlob && !args.reflog && path !== '.' && !entryAt(git.root, path)?.isDirectory()
  const commits =
    (mayBeFile && (await acrossRenames(git, args, path, page))) ||
    (await pageOf(git, args, page, [isGlob ? glob(path) : literal(path)]))
  if (commits.length === 0) await refuseInsideSubmodule(git, path)
  return commits
}

function pageOf(git: Git, args: LogArgs, { skip, count }: Page, pathspecs: string[] = []): Promise<Commit[]> {
  const filters = [...headerFilters(args), ...contentFilters(args)]
  return read(git, args, [...filters, `--skip=${skip}`, `--max-count=${count}`], pathspecs)
}

/** Git misses a rename in a commit that it skips or filters out, so both are done afterwards. A deleted folder gives undefined. */
async function acrossRenames(
  git: Git,
  args: LogArgs,
  path: string,
  { skip, count }: Page,
): Promise<Commit[] | undefined> {
  const filters = headerFilters(args)
  const limit = filters.length > 0 ? headerFilters({ since: args.since }) : [`--max-count=${skip + count}`]
  const options = ['--follow', '--name-status', ...contentFilters(args), ...limit]
  const history = await read(git, args, options, [literal(path)])
  if (history[0]?.path?.startsWith(`${path}/`)) return undefined
  const chosen = filters.length > 0 ? await matching(git, history, filters) : history
  return chosen
    .slice(skip, skip + count)
    .map((commit) => (commit.path === path ? { ...commit, path: undefined } : commit))
}

async function matching(git: Git, commits: Commit[], filters: string[]): Promise<Commit[]> {
  if (commits.length === 0) return []
  const matches = new Set<string>()
  await git.read(['log', '--no-walk', '--stdin', '--format=%H', ...filters], {
    stdin: commits.map(({ hash }) => `${hash}\n`).join(''),
    onStdout: splitRecords('\n', (hash) => matches.add(hash)),
  })
  return commits.filter(({ hash }) => matches.has(hash))
}

async function read(git: Git, args: LogArgs, options: string[], pathspecs: string[]): Promise<Commit[]> {
  // Only when HEAD is implied does git tell an unborn branch from a wrong name.
  const rev = args.rev && (args.rev !== 'HEAD' || args.all) ? [revisions(args.rev, 'rev')] : []
  const walk = [...flags({ '--all': args.all, '--walk-reflogs': args.reflog }), ...rev]
  const commits: Commit[] = []
  const result = await git.tryRead(['log', ...COMMIT_FORMAT, ...options, ...walk, '--', ...pathspecs], {
    onStdout: commitSink((commit) => commits.push(commit)),
  })
  const isUnborn = /^fatal: your current branch .* does not have any commits yet/m.test(result.stderr)
  if (result.exitCode !== 0 && !isUnborn) throw gitError(result)
  return commits
}
