import { someOf } from '../names.ts'
import type { ListedChange, UndoResult } from '../operations/undo.ts'

export const PUSH_STAYS = 'git_undo does not undo a push: the remote keeps what it got.'

export function renderUndo({ changes, undone, restored = [], totalRestored, left = [], id }: UndoResult): string {
  if (changes) return changes.map(changeText).join('\n') || 'No change is saved for this repository.'
  const subject = `${undone?.id} (${undone?.call})`
  const local = left.filter((part) => part !== 'the push')
  const lines = [
    id
      ? `Undid ${subject}. Put back as before: ${someOf(restored, totalRestored)}.`
      : `Nothing of ${subject} is left to undo.`,
    local.length > 0 && `Left as it is: ${someOf(local)}.`,
    local.length < left.length && PUSH_STAYS,
    id && `To reverse this, call git_undo {"id":"${id}"}. To go further back, pass an id from list.`,
  ]
  return lines.filter(Boolean).join('\n')
}

function changeText({ id, time, call, changed, removed }: ListedChange): string {
  return `${id} ${time.slice(0, 19)}Z ${call}\n  changed: ${changed}${removed ? `\n  removed: ${removed}` : ''}`
}
