import type { Integration } from '../integrate.ts'
import type { Fetched } from '../operations/fetch.ts'
import type { MergeArgs, Merged } from '../operations/merge.ts'
import type { Pushed } from '../operations/push.ts'
import type { Replayed } from '../operations/replay.ts'
import { RESOLVE, conflictsText, nextStepIn } from './state.ts'
import { lines } from './text.ts'

export function renderFetched({ remote, output }: Fetched): string {
  return output || `Nothing new from ${remote ?? 'the default remote'}.`
}

export function renderPulled(pulled: Integration): string {
  return integrationText('pulled', pulled)
}

export function renderMerged(merged: Merged, { squash }: MergeArgs): string {
  if (merged.aborted) return merged.message
  const isOpenSquash = squash && !merged.upToDate && (merged.merged || merged.conflicts)
  const next = merged.conflicts
    ? `To finish the squash, ${RESOLVE}, then git_commit`
    : 'The changes are staged. git_commit finishes the squash'
  return lines(integrationText('merged', merged), isOpenSquash && `${next}; git_merge with abort undoes it.`)
}

export function renderReplayed(replayed: Replayed): string {
  if (replayed.aborted) return replayed.message
  const { commits, remaining } = replayed
  return lines(
    integrationText(commits.length > 0 ? 'finished' : 'applied', replayed),
    !replayed.done && commits.length > 0 && 'The commits made so far stay, also after an abort.',
    remaining && `Still to do afterwards, in this order: ${remaining.map((hash) => hash.slice(0, 10)).join(' ')}`,
  )
}

export function renderPushed({ pushed, dryRun, upToDate, remote, ref, reason, message }: Pushed): string {
  if (reason) return lines(`${dryRun ? 'Dry run: it would not be' : 'Not'} pushed (${reason}).`, message)
  if (upToDate) return lines(`${remote} already has ${ref} as it is here.`, message)
  return lines(
    pushed ? `Updated ${ref} on ${remote}.` : `Dry run: nothing was sent. It would update ${ref} on ${remote}.`,
    message,
  )
}

function integrationText(
  verb: string,
  { reason, message, conflicts, totalConflicts, inProgress }: Integration,
): string {
  if (!reason) return message || 'Done.'
  return lines(
    conflicts ? conflictsText(conflicts, totalConflicts) : `Not ${verb} (${reason}).`,
    message,
    inProgress && reason !== 'in-progress' && nextStepIn(inProgress),
  )
}
