import { atLeast, flags, revisions } from '../arguments.ts'
import type { GitConfig } from '../config.ts'
import { COMMIT_FORMAT, type Commit, commitSink } from '../parse/commits.ts'
import { glob, literal, mayBeGlob, repositoryPath } from '../paths.ts'
import { gitError } from '../run/failure.ts'
import type { Git } from '../run/git.ts'

const MAX_COMMITS = 100

export interface LogArgs {
  maxCount?: number
  rev?: string
  path?: string
  all?: boolean
  skip?: number
}

export interface Log {
  truncated: boolean
  commits: Commit[]
}

export async function runLog(args: LogArgs, git: Git<GitConfig & { logMaxCommits: number }>): Promise<Log> {
  const count = Math.min(Math.max(args.maxCount ?? git.config.logMaxCommits, 1), MAX_COMMITS)
  const skip = atLeast(0, args.skip ?? 0, 'skip')
  // Only when HEAD is implied does git tell an unborn branch from a wrong name.
  const rev = args.rev && (args.rev !== 'HEAD' || args.all) ? [revisions(args.rev, 'rev')] : []
  const read = async (from: number, ...pathspecs: string[]): Promise<Commit[]> => {
    const commits: Commit[] = []
    const options = [...COMMIT_FORMAT, `--max-count=${count + 1}`, `--skip=${from}`, ...flags({ '--all': args.all })]
    const result = await git.tryRead(['log', ...options, ...rev, '--', ...pathspecs], {
      onStdout: commitSink((commit) => commits.push(commit)),
    })
    const isUnborn = /^fatal: your current branch .* does not have any commits yet/m.test(result.stderr)
    if (result.exitCode !== 0 && !isUnborn) throw gitError(result)
    return commits
  }
  const pathspecOf = async (path: string): Promise<string> =>
    mayBeGlob(git, path) && (await read(0, literal(path))).length === 0 ? glob(path) : literal(path)

  const commits = await read(skip, ...(args.path ? [await pathspecOf(repositoryPath(git, args.path))] : []))
  return { truncated: commits.length > count, commits: commits.slice(0, count) }
}
