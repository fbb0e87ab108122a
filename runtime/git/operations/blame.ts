import { atLeast, oneRevision } from '../arguments.ts'
import { refuseInsideSubmodule } from '../inside-submodule.ts'
import { type BlameCommit, type BlameLine, BlameReader } from '../parse/blame.ts'
import { splitRecords } from '../parse/records.ts'
import { repositoryPath } from '../paths.ts'
import { gitError } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { shallowEnds } from '../shallow.ts'

export interface BlameArgs {
  path: string
  rev?: string
  startLine?: number
  endLine?: number
}

export interface Blame {
  path: string
  binary?: boolean
  lines: BlameLine[]
  commits: BlameCommit[]
  totalLines: number
  truncated: boolean
}

export async function runBlame(args: BlameArgs, git: Git): Promise<Blame> {
  const path = repositoryPath(git, args.path)
  const start = atLeast(1, args.startLine ?? 1, 'startLine')
  const end = args.endLine === undefined ? '' : atLeast(start, args.endLine, 'endLine')
  const range = start > 1 || end ? [`-L${start},${end}`] : []
  const rev = args.rev ? [oneRevision(args.rev, 'rev')] : []
  const reader = new BlameReader()
  const blame = (...options: string[]): ReturnType<Git['tryRead']> =>
    git.tryRead(['blame', '--porcelain', '--no-textconv', ...options, ...range, ...rev, '--', path], {
      onStdout: splitRecords('\n', reader.push),
    })

  let result = await blame()
  // Users set blame.ignoreRevsFile globally, and git then fails in each repository that lacks the file.
  if (/^fatal: could not open object name list/m.test(result.stderr)) result = await blame('--no-ignore-revs-file')
  if (result.exitCode !== 0) {
    await refuseInsideSubmodule(git, path)
    throw gitError(result)
  }
  const { lines, totalLines } = reader
  if (reader.isBinary) return { path, binary: true, lines: [], commits: [], totalLines: 0, truncated: false }
  const ends = shallowEnds(git)
  const commits = reader.commits().map((commit) => ({ ...commit, shallow: ends.has(commit.hash) || undefined }))
  return { path, lines, commits, totalLines, truncated: lines.length < totalLines }
}
