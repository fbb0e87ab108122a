import { type ReactElement, type ReactNode, useEffect, useState } from 'react'
import type { Listing } from '../src/protocol.ts'
import { discard, forget, restore } from './actions.ts'
import { useCell } from './cell.ts'
import { drafts, loadDrafts, show } from './drafts.ts'
import { t } from './text/index.ts'
import { WorkspaceBadge } from './tool-row.tsx'

export function Drafts(): ReactElement | null {
  const kept = useCell(drafts)
  useEffect(() => {
    loadDrafts()
    addEventListener('storage', loadDrafts)
    return () => removeEventListener('storage', loadDrafts)
  }, [])
  if (kept.length === 0) return null
  return (
    <section className="ct-panel" aria-label={t('drafts')}>
      <span className="ct-label">{t('drafts')}</span>
      {kept.map((draft) => (
        <Leftover key={draft.id} name={draft.name || t('untitled')} workspace={draft.workspace}>
          <button type="button" className="ct-button ct-small ct-danger" onClick={() => discard(draft)}>
            {t('discard')}
          </button>
          <button type="button" className="ct-button ct-small" onClick={() => show(draft)}>
            {t('continueDraft')}
          </button>
        </Leftover>
      ))}
    </section>
  )
}

export function DeletedTools({ deleted }: Pick<Listing, 'deleted'>): ReactElement | null {
  if (deleted.length === 0) return null
  return (
    <details className="ct-deleted">
      <summary className="ct-label">{t('deletedTools', deleted.length)}</summary>
      {deleted.map((ref) => (
        <Leftover key={`${ref.workspace}/${ref.name}`} name={ref.name} workspace={ref.workspace}>
          <EraseButton erase={() => forget(ref)} />
          <button type="button" className="ct-button ct-small" onClick={() => restore(ref)}>
            {t('restore')}
          </button>
        </Leftover>
      ))}
    </details>
  )
}

/** The one action with no undo, so it takes two presses. */
function EraseButton({ erase }: { erase: () => void }): ReactElement {
  const [isArmed, setArmed] = useState(false)
  return (
    <button
      type="button"
      className="ct-button ct-small ct-danger"
      onClick={() => (isArmed ? erase() : setArmed(true))}
      onBlur={() => setArmed(false)}
    >
      {t(isArmed ? 'forgetSure' : 'forget')}
    </button>
  )
}

function Leftover(props: { name: string; workspace: string | undefined; children: ReactNode }): ReactElement {
  return (
    <div className="ct-line" role="group" aria-label={props.name}>
      <div className="ct-identity">
        <span className="ct-name">{props.name}</span>
        <WorkspaceBadge workspace={props.workspace} />
      </div>
      {props.children}
    </div>
  )
}
