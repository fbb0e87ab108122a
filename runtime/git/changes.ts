import { atLeast } from './arguments.ts'
import type { GitConfig } from './config.ts'
import { type Changes, PatchReader } from './parse/patch.ts'
import type { Sink } from './parse/records.ts'
import { covers, glob, literal, mayBeGlob, repositoryPath, tracked } from './paths.ts'
import type { Git } from './run/git.ts'

export interface ChangeArgs {
  path?: string
  patch?: boolean
  contextLines?: number
  offset?: number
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

/** Runs a command that prints a patch, in one process. `before` reads what the command prints ahead of the patch. */
export async function readChanges(
  git: Git<DiffConfig>,
  command: readonly string[],
  args: ChangeArgs,
  before: (patch: Sink) => Sink = (patch) => patch,
): Promise<Changes> {
  const context = atLeast(0, args.contextLines ?? git.config.diffContextLines ?? 3, 'contextLines')
  const offset = atLeast(0, args.offset ?? 0, 'offset')
  const read = async (...pathspecs: string[]): Promise<Changes> => {
    const reader = new PatchReader(args.patch ? offset : undefined)
    // With no context at all, git takes a shortcut that can change the counts.
    const options = [...PATCH_OPTIONS, `--unified=${args.patch ? context : 1}`]
    await git.read(['-c', 'diff.ignoreSubmodules=untracked', ...command, ...options, '--', ...pathspecs], {
      onStdout: before(reader.push),
    })
    return reader.finish()
  }
  if (!args.path) return read()
  const path = repositoryPath(git, args.path)
  if (!mayBeGlob(git, path)) return read(literal(path))

  // A glob also matches its own text, so its result shows whether it is the name of a file that is gone.
  const changes = await read(glob(path))
  const named = changes.files.filter((file) => covers(path, file.path) || covers(path, file.oldPath ?? ''))
  if (named.length === changes.totalFiles) return changes
  const isName = named.length > 0 || (!/[*?]/.test(path) && (await tracked(git, [path])).size > 0)
  return isName ? read(literal(path)) : changes
}
