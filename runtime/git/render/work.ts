import type { GitConfig } from '../config.ts'
import type { Committed } from '../operations/commit.ts'
import type { Staged } from '../operations/stage.ts'
import type { StashArgs, Stashed } from '../operations/stash.ts'
import type { Unstaged } from '../operations/unstage.ts'
import { conflictsText, markersWarning, nextStepIn } from './state.ts'
import { budgetOf, counted, lines, listText, pathText } from './text.ts'

/** A confirmation need not be as long as an answer. */
const CONFIRMATION_BYTES = 3000

function pathsText({ paths, total }: Unstaged): string {
  return listText(paths.map(pathText), total, CONFIRMATION_BYTES, 'git_status lists them.')
}

export function renderStaged(staged: Staged): string {
  const nothing =
    'Nothing was staged: the index already matches. Changes inside a submodule must be committed there, with repoDir.'
  return lines(
    markersWarning(staged.conflictMarkers),
    staged.total === 0 ? nothing : `Staged ${counted(staged.total, 'file')}:\n${pathsText(staged)}`,
    staged.warning,
  )
}

export function renderUnstaged(unstaged: Unstaged): string {
  if (unstaged.total === 0) return 'Nothing was unstaged: no staged change matches. Files in conflict are left alone.'
  const versions = unstaged.stagedVersions?.map(({ path, hash }) => `${hash} ${pathText(path)}`)
  return lines(
    `Unstaged ${counted(unstaged.total, 'file')}; the working tree is unchanged:`,
    pathsText(unstaged),
    versions &&
      'These staged versions differed from the files. `git cat-file blob <hash>` in the shell gives each back:',
    versions && listText(versions, versions.length, CONFIRMATION_BYTES, '`git fsck --lost-found` finds them.'),
  )
}

export function renderCommitted(commit: Committed): string {
  if (!commit.committed) return 'Nothing to commit: no change is staged. Use git_stage first.'
  const { filesChanged = 0, insertions, deletions } = commit
  return lines(
    `${commit.amend ? 'Amended as' : 'Committed'} ${commit.shortHash} on ${commit.branch ?? 'a detached HEAD'}: ${commit.subject}`,
    `${counted(filesChanged, 'file')}, +${insertions} -${deletions}`,
    markersWarning(commit.conflictMarkers),
    commit.inProgress && nextStepIn(commit.inProgress),
    commit.hookOutput,
  )
}

export function renderStash(stash: Stashed, { includeUntracked }: StashArgs, config: GitConfig): string {
  const { stashes, total = 0, conflicts, message } = stash
  if (stashes) {
    const items = stashes.map(({ id, message: text }) => `${id} ${text}`)
    return listText(items, total, budgetOf(config), 'They are older, and their ids count on.') || 'No stashes.'
  }
  if (stash.action === 'push') {
    return lines(
      stash.pushed
        ? `${message}\nIt is stash@{0}; pop brings it back.`
        : 'Nothing was stashed: no tracked file has changed.',
      !includeUntracked && 'Any untracked files were left in place; includeUntracked takes them too.',
    )
  }
  if (stash.applied) return lines('The stash was applied.', message)
  if (!conflicts) return lines('The stash was not applied in full, and is kept.', message)
  return lines(conflictsText(conflicts, stash.totalConflicts), 'Resolve them, then git_stage. The stash is kept.')
}
