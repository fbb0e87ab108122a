import type { ReactElement } from 'react'
import type { ListedTool } from '../src/protocol.ts'
import { t } from './text/index.ts'

interface ConflictProps {
  /** Absent when the tool was deleted. */
  readonly theirs: ListedTool | undefined
  readonly overwrite: () => void
  readonly keepBoth: () => void
  readonly discard: () => void
  readonly cancel: () => void
}

export function Conflict({ theirs, overwrite, keepBoth, discard, cancel }: ConflictProps): ReactElement {
  return (
    <div className="ct-panel" role="alert">
      <p className="ct-warning">{t(theirs ? 'changedMeanwhile' : 'deletedMeanwhile')}</p>
      {theirs && (
        <details>
          <summary className="ct-label">{t('theirVersion')}</summary>
          <pre tabIndex={0}>{[theirs.description, JSON.stringify(theirs.parameters), theirs.code].join('\n\n')}</pre>
        </details>
      )}
      <div className="ct-line ct-end">
        <button type="button" className="ct-button ct-small ct-danger" onClick={discard}>
          {t('takeTheirs')}
        </button>
        <button type="button" className="ct-button ct-small" autoFocus onClick={cancel}>
          {t('cancel')}
        </button>
        {theirs && (
          <button type="button" className="ct-button ct-small" onClick={keepBoth}>
            {t('saveCopy')}
          </button>
        )}
        <button type="button" className="ct-button ct-small ct-primary" onClick={overwrite}>
          {t('overwrite')}
        </button>
      </div>
    </div>
  )
}
