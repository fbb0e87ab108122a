import { type ReactElement, type ReactNode, useState } from 'react'
import type { Listing } from '../src/protocol.ts'
import { discard, erase, reattach, restoreDeleted } from './actions.ts'
import { useCell } from './cell.ts'
import { drafts, resume } from './drafts.ts'
import { WorkspaceOptions } from './field.tsx'
import { dateText, t } from './text/index.ts'
import { WorkspaceBadge } from './tool-row.tsx'

export function Drafts(): ReactElement | null {
  const kept = useCell(drafts)
  if (kept.length === 0) return null
  return (
    <section className="ct-panel" aria-label={t('drafts')}>
      <span className="ct-label">{t('drafts')}</span>
      {kept.map((draft) => (
        <Leftover key={draft.id} name={draft.name || t('untitled')} workspace={draft.workspace}>
          <button type="button" className="ct-button ct-small ct-danger" onClick={() => discard(draft)}>
            {t('discard')}
          </button>
          <button type="button" className="ct-button ct-small" onClick={() => resume(draft)}>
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
      {deleted.map((tool) => (
        <div key={`${tool.workspace}/${tool.key}`} className="ct-deleted-tool">
          <Leftover name={tool.name} workspace={tool.workspace}>
            <EraseButton confirmed={() => erase(tool)} />
            <button type="button" className="ct-button ct-small" onClick={() => restoreDeleted(tool)}>
              {t('restore')}
            </button>
          </Leftover>
          <p className="ct-description">{tool.description}</p>
          <p className="ct-hint">{t('deletedAt', dateText(tool.deletedAt))}</p>
        </div>
      ))}
    </details>
  )
}

/** Tools are filed by their workspace's path, so those of a folder that was moved wait here for its new one. */
export function DetachedWorkspace({ path, listing }: { path: string; listing: Listing }): ReactElement {
  const [chosen, setChosen] = useState<string>()
  const target = chosen ?? listing.workspaces[0]
  const count = listing.tools.filter(({ workspace }) => workspace === path).length
  return (
    <section className="ct-panel" aria-label={path}>
      <p className="ct-warning">{t('detached', path, count)}</p>
      {target === undefined ? (
        <p className="ct-hint">{t('noWorkspaces')}</p>
      ) : (
        <div className="ct-line">
          <select
            className="ct-input ct-grow"
            aria-label={t('reattachTo')}
            value={target}
            onChange={(event) => setChosen(event.target.value)}
          >
            <WorkspaceOptions paths={listing.workspaces} />
          </select>
          <button type="button" className="ct-button" onClick={() => reattach(path, target)}>
            {t('reattach')}
          </button>
        </div>
      )}
    </section>
  )
}

/** The one action with no undo, so it takes two presses. */
function EraseButton({ confirmed }: { confirmed: () => void }): ReactElement {
  const [isArmed, setArmed] = useState(false)
  return (
    <button
      type="button"
      className="ct-button ct-small ct-danger"
      onClick={() => (isArmed ? confirmed() : setArmed(true))}
      onBlur={() => setArmed(false)}
    >
      {t(isArmed ? 'eraseSure' : 'erase')}
    </button>
  )
}

function Leftover(props: { name: string; workspace: string | undefined; children: ReactNode }): ReactElement {
  return (
    <div className="ct-line ct-wrap" role="group" aria-label={props.name}>
      <div className="ct-identity">
        <span className="ct-name">{props.name}</span>
        <WorkspaceBadge workspace={props.workspace} />
      </div>
      {props.children}
    </div>
  )
}
