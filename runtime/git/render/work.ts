import type { GitConfig } from '../config.ts'
import type { CommitArgs, Committed } from '../operations/commit.ts'
import type { RestoreArgs, Restored } from '../operations/restore.ts'
import type { Staged } from '../operations/stage.ts'
import type { StashArgs, Stashed } from '../operations/stash.ts'
import type { Unstaged } from '../operations/unstage.ts'
import { RESOLVE, conflictsText, markersWarning, nextStepIn } from './state.ts'
import { budgetOf, counted, lines, listText, pathText } from './text.ts'

/** A confirmation need not be as long as an answer. */
const CONFIRMATION_BYTES = 3000

function pathsText({ paths, total }: Unstaged): string {
  return listText(paths.map(pathText), total, CONFIRMATION_BYTES, 'git_status lists them.')
}

export function renderStaged(staged: Staged): string {
  if (staged.insertions !== undefined)
    return `Staged +${staged.insertions} -${staged.deletions} in ${pathsText(staged)}. git_diff with cached shows what is staged.`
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
  return `Unstaged ${counted(unstaged.total, 'file')}; the working tree is unchanged:\n${pathsText(unstaged)}`
}

export function renderRestored({ files, total, inProgress }: Restored, { rev, side }: RestoreArgs): string {
  if (total === 0)
    return `Nothing was restored: git sees no difference from ${rev ?? 'the index. For staged changes, use git_unstage first'}. It passes over submodules and files marked skip-worktree.`
  const items = files.map(
    ({ path, deleted, staged }) => `${pathText(path)}${deleted ? ' (deleted)' : ''}${staged && rev ? ' (staged)' : ''}`,
  )
  return lines(
    side
      ? `Took ${side}, and staged it as resolved, in ${counted(total, 'file')}:`
      : `Restored ${counted(total, 'file')}${rev ? ` from ${rev}` : ''}:`,
    listText(items, total, CONFIRMATION_BYTES, 'git_status shows the result.'),
    side && inProgress === 'rebase' && 'In a rebase, ours is the new base, and theirs is your own commit.',
    side && inProgress && nextStepIn(inProgress),
  )
}

export function renderCommitted(commit: Committed, { paths }: CommitArgs): string {
  const { inProgress } = commit
  const isReplay = inProgress === 'cherry-pick' || inProgress === 'revert'
  const series =
    isReplay &&
    `If a series of commits was started in the shell, \`git ${inProgress} --continue\` there goes on with it.`
  if (!commit.committed) {
    const cause = paths?.length ? 'these paths have no changes.' : 'no change is staged. Use git_stage first.'
    return lines(`Nothing to commit: ${cause}`, isReplay && nextStepIn(inProgress), series)
  }
  const { filesChanged = 0, insertions, deletions } = commit
  return lines(
    `${commit.amend ? 'Amended as' : 'Committed'} ${commit.shortHash} on ${commit.branch ?? 'a detached HEAD'}: ${commit.subject}`,
    `${counted(filesChanged, 'file')}, +${insertions} -${deletions}`,
    markersWarning(commit.conflictMarkers),
    series || (inProgress && nextStepIn(inProgress)),
    commit.hookOutput,
  )
}

export function renderStash(stash: Stashed, { includeUntracked, stash: id }: StashArgs, config: GitConfig): string {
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
  if (stash.action === 'drop') return `${message}\nThe ids of older stashes went down by one.`
  if (stash.applied) return lines('The stash was applied.', message)
  if (!conflicts) return lines('The stash was not applied in full, and is kept.', message)
  return lines(
    conflictsText(conflicts, stash.totalConflicts),
    `The stash is kept. Now ${RESOLVE}, where the stash is theirs. Then use the drop action${id ? ` with stash ${id}` : ''}.`,
  )
}
