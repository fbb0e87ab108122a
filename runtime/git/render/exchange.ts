import type { Integration } from '../integrate.ts'
import type { Fetched } from '../operations/fetch.ts'
import type { Merged } from '../operations/merge.ts'
import type { Pushed } from '../operations/push.ts'
import { conflictsText, nextStepIn } from './state.ts'
import { lines } from './text.ts'

export function renderFetched({ remote, output }: Fetched): string {
  return output || `Nothing new from ${remote ?? 'the default remote'}.`
}

export function renderPulled(pulled: Integration): string {
  return integrationText('pulled', pulled)
}

export function renderMerged(merged: Merged): string {
  if (!merged.aborted) return integrationText('merged', merged)
  return lines(
    merged.message,
    merged.backup && `The changes as they stood are saved, for git apply, in ${merged.backup}`,
  )
}

export function renderPushed({ pushed, upToDate, remote, ref, reason, message }: Pushed): string {
  if (!pushed) return lines(`Not pushed (${reason}).`, message)
  return lines(upToDate ? `${remote} already has ${ref} as it is here.` : `Updated ${ref} on ${remote}.`, message)
}

function integrationText(
  verb: string,
  { reason, message, conflicts, totalConflicts, inProgress }: Integration,
): string {
  if (!reason) return message
  return lines(
    conflicts ? conflictsText(conflicts, totalConflicts) : `Not ${verb} (${reason}).`,
    message,
    inProgress && reason !== 'in-progress' && nextStepIn(inProgress),
  )
}
