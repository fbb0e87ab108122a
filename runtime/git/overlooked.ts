// Git answers "no changes" for a path that does not exist, and for a file that it was told not to look at.
import { ToolError } from '../core/errors.ts'
import { hiddenEdits } from './hidden-edits.ts'
import { entryAt, literal, repositoryPath, tracked } from './paths.ts'
import { namesText, pathText } from './render/text.ts'
import type { Git } from './run/git.ts'

/** For a path of the model's in which git found no change. Throws if that answer would mislead. */
export async function refuseOverlooked(git: Git, given: string): Promise<void> {
  const path = repositoryPath(git, given)
  const entry = entryAt(git.root, path)
  if (!entry && !/[*?[]/.test(path) && (await tracked(git, [path])).size === 0) {
    const remedy = 'Check its spelling and letter case. Folders are separated by /.'
    throw new ToolError('GIT_UNKNOWN_PATH', `${pathText(path)} is neither on disk nor tracked.`, remedy)
  }
  const hidden = entry?.isFile() ? await hiddenEdits(git, git.root, 'either', [literal(path)]) : []
  if (hidden.length === 0) return
  throw new ToolError(
    'GIT_HIDDEN_EDITS',
    `${namesText(hidden)} has edits that git overlooks, because it is marked assume-unchanged or skip-worktree.`,
    'Such edits are meant to stay local, so ask the user before you clear the mark with `git update-index`.',
  )
}
