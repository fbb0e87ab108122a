import type { InProgress } from '../run/repository.ts'
import { counted, lines, listText, pathText } from './text.ts'

const CONFLICT_LIST_BYTES = 4000

export const RESOLVE = 'resolve any conflicts (edit and git_stage, or git_restore with side)'

export function nextStepIn(open: InProgress): string {
  if (open === 'bisect') return 'A bisect is in progress. `git bisect reset` in the shell ends it.'
  const [finish, undo] =
    open === 'rebase' || open === 'am'
      ? [`run \`git ${open} --continue\` in the shell`, '`--abort`']
      : ['git_commit, which needs no message', `git_${open.replace('-', '_')} with abort`]
  return `${open === 'am' ? 'An' : 'A'} ${open} is in progress. To finish it, ${RESOLVE}, then ${finish}; ${undo} undoes it.`
}

export function conflictsText(conflicts: readonly string[], total: number = conflicts.length): string {
  const list = listText(conflicts.map(pathText), total, CONFLICT_LIST_BYTES, 'git_status lists them.')
  return lines(`Conflicts in ${counted(total, 'file')}:`, list)
}

export function markersWarning(paths: readonly string[] | undefined): string | undefined {
  if (!paths) return undefined
  const list = listText(paths.map(pathText), paths.length, CONFLICT_LIST_BYTES, 'Search for <<<<<<<.')
  return `Warning: these files still hold conflict markers. Remove the markers and stage them again:\n${list}`
}

export function shallowNote(consequence: string): string {
  return `[This is a shallow clone: ${consequence}. git_fetch with unshallow gets the full history.]`
}
