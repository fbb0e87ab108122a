import type { ReactElement } from 'react'
import type { ListedTool } from '../src/protocol.ts'
import { discard, refOf } from './actions.ts'
import { Diff } from './diff.tsx'
import { type Draft, inputOf, updateDraft } from './drafts.ts'
import { freeName } from './listing.ts'
import { save, setSaveState } from './saving.ts'
import { t } from './text/index.ts'

interface ConflictProps {
  readonly draft: Draft
  /** Absent when the tool was deleted. */
  readonly theirs: ListedTool | undefined
}

export function Conflict({ draft, theirs }: ConflictProps): ReactElement {
  function saveWith(patch: Partial<Draft>): void {
    updateDraft(draft.id, patch)
    void save(draft.id)
  }
  return (
    <div className="ct-panel ct-conflict" role="alert">
      <p className="ct-warning">{whatHappened(draft, theirs)}</p>
      {theirs && <Diff before={theirs} after={inputOf(draft)} legend={t('conflictLegend')} />}
      <div className="ct-line ct-end">
        <button type="button" className="ct-button ct-small ct-danger" onClick={() => discard(draft)}>
          {t('takeTheirs')}
        </button>
        <button
          type="button"
          className="ct-button ct-small"
          autoFocus
          onClick={() => setSaveState(draft.id, undefined)}
        >
          {t('cancel')}
        </button>
        {theirs && (
          <button
            type="button"
            className="ct-button ct-small"
            onClick={() => saveWith({ base: undefined, name: freeName(draft.name.trim()) })}
          >
            {t('saveCopy')}
          </button>
        )}
        <button
          type="button"
          className="ct-button ct-small ct-primary"
          onClick={() => saveWith({ base: theirs && refOf(theirs) })}
        >
          {t('overwrite')}
        </button>
      </div>
    </div>
  )
}

function whatHappened({ base }: Draft, theirs: ListedTool | undefined): string {
  if (!theirs) return t('deletedMeanwhile')
  if (theirs.name !== base?.name) return t('renamedMeanwhile', theirs.name)
  return t(theirs.workspace === base.workspace ? 'changedMeanwhile' : 'movedMeanwhile')
}
