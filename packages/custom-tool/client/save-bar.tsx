import type { ReactElement } from 'react'
import { discard } from './actions.ts'
import { type Draft, isKept } from './drafts.ts'
import { type SaveState, save } from './saving.ts'
import { problemText, t } from './text/index.ts'

interface SaveBarProps {
  readonly draft: Draft
  readonly state: SaveState | undefined
  readonly hasMarkedFields: boolean
}

export function SaveBar({ draft, state, hasMarkedFields }: SaveBarProps): ReactElement {
  const isSaving = state?.is === 'saving'
  const error = failureOf(state, hasMarkedFields) ?? (isKept(draft) ? undefined : t('draftNotKept'))
  return (
    <div className="ct-line ct-wrap ct-end">
      <span className={`ct-grow ${error ? 'ct-error' : 'ct-hint'}`} role={error ? 'alert' : undefined}>
        {error ?? (draft.isChanged && t('draftKept'))}
      </span>
      <div className="ct-line">
        <button type="button" className="ct-button" disabled={isSaving} onClick={() => discard(draft)}>
          {t(draft.isChanged ? 'discard' : 'cancel')}
        </button>
        <button type="button" className="ct-button ct-primary" aria-disabled={isSaving} onClick={() => save(draft.id)}>
          {t(isSaving ? 'saving' : 'save')}
        </button>
      </div>
    </div>
  )
}

function failureOf(state: SaveState | undefined, hasMarkedFields: boolean): string | undefined {
  if (state?.is === 'refused') return t('saveFailed', problemText(state.problem))
  if (state?.is === 'unanswered') return t('saveUnanswered')
  if (state?.is === 'lost') return t('saveLost')
  return state?.is === 'invalid' && hasMarkedFields ? t('notSaved') : undefined
}
