import { atLeast } from './arguments.ts'
import type { GitConfig } from './config.ts'
import { refuseInsideSubmodule } from './inside-submodule.ts'
import { isUnder } from './names.ts'
import { type Changes, PatchReader } from './parse/patch.ts'
import type { Sink } from './parse/records.ts'
import { batches, glob, literal, mayBeGlob, repositoryPath, tracked } from './paths.ts'
import type { Git } from './run/git.ts'

export interface ChangeArgs {
  path?: string
  patch?: boolean
  contextLines?: number
  offset?: number
  skip?: number
}

export interface DiffConfig extends GitConfig {
  readonly diffContextLines?: number
}

/** A patch that `git apply` takes, whatever the user's diff settings. */
const PATCH_OPTIONS = [
  '--patch',
  '--no-color',
  '--no-ext-diff',
  '--no-textconv',
  '--find-renames',
  '--submodule=short',
  '--src-prefix=a/',
  '--dst-prefix=b/',
  '--inter-hunk-context=0',
]

type Command = readonly string[]

/** Runs a command that prints a patch, in one process. `before` reads what the command prints ahead of the patch. */
export function readChanges(
  git: Git<DiffConfig>,
  command: Command,
  args: ChangeArgs,
  before: (patch: Sink) => Sink = (patch) => patch,
): Promise<Changes> {
  return readJoinedChanges(git, [command], args, before)
}

/** Like `readChanges`, for several commands whose patches make one list. */
export async function readJoinedChanges(
  git: Git<DiffConfig>,
  commands: readonly Command[],
  args: ChangeArgs,
  before: (patch: Sink) => Sink = (patch) => patch,
): Promise<Changes> {
  const context = atLeast(0, args.contextLines ?? git.config.diffContextLines ?? 3, 'contextLines')
  const offset = atLeast(0, args.offset ?? 0, 'offset')
  const skip = atLeast(0, args.skip ?? 0, 'skip')
  const read = async (pathspecs: readonly string[], skipped = skip): Promise<Changes> => {
    const reader = new PatchReader(args.patch ? offset : undefined, skipped)
    // With no context at all, git takes a shortcut that can change the counts.
    const options = [...PATCH_OPTIONS, `--unified=${args.patch ? context : 1}`, '--', ...pathspecs]
    for (const command of commands)
      await git.read(['-c', 'diff.ignoreSubmodules=untracked', ...command, ...options], {
        onStdout: before(reader.push),
      })
    return reader.finish()
  }
  if (!args.path) return read([])

  const path = repositoryPath(git, args.path)
  let pathspec = mayBeGlob(git, path) ? glob(path) : literal(path)
  let changes = await read([pathspec], 0)
  if (pathspec !== literal(path) && (await namesAFile(git, path, changes))) {
    pathspec = literal(path)
    changes = await read([pathspec], 0)
  }
  if (changes.totalFiles === 0) await refuseInsideSubmodule(git, path)
  const [otherNames = []] = batches((await otherHalvesOfRenames(git, commands[0] ?? [], changes)).map(literal))
  return otherNames.length > 0 || skip > 0 ? read([pathspec, ...otherNames]) : changes
}

/** A glob also matches its own text, so its result shows whether it is the name of a file that is gone. */
async function namesAFile(git: Git, path: string, matched: Changes): Promise<boolean> {
  const named = matched.files.filter((file) => isUnder(path, file.path) || isUnder(path, file.oldPath ?? ''))
  if (named.length === matched.totalFiles) return false
  return named.length > 0 || (!/[*?]/.test(path) && (await tracked(git, [path])).size > 0)
}

/** Limited to a path, git calls a file added or deleted when it was renamed across that limit. */
async function otherHalvesOfRenames(git: Git, command: Command, { files }: Changes): Promise<string[]> {
  const halves = new Set(files.flatMap(({ path, status }) => (status === 'added' || status === 'deleted' ? path : [])))
  if (halves.size === 0) return []
  const records: string[] = []
  const options = ['--format=', '--name-status', '-z', '--find-renames', '--diff-filter=R', '--']
  await git.readRecords([...command, ...options], (record) => records.push(record))
  const others: string[] = []
  for (let at = 0; at < records.length; at += 3) {
    const [, from = '', to = ''] = records.slice(at, at + 3)
    if (halves.has(to)) others.push(from)
    if (halves.has(from)) others.push(to)
  }
  return others
}
