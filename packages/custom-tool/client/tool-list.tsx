import { type ReactElement, useEffect, useRef, useState } from 'react'
import type { Listing } from '../src/protocol.ts'
import { draftOf, show } from './drafts.ts'
import { Icon } from './icon.tsx'
import { DeletedTools, Drafts } from './leftovers.tsx'
import { BLANK, STARTERS } from './starters.ts'
import { t } from './text/index.ts'
import { ToolRow } from './tool-row.tsx'

export function ToolList({ listing }: { listing: Listing | undefined }): ReactElement {
  const [query, setQuery] = useState('')
  const heading = useRef<HTMLHeadingElement>(null)
  // Coming back from the editor, which took the focus with it.
  useEffect(() => void (document.activeElement === document.body && heading.current?.focus()), [])

  const words = query.toLowerCase().split(/\s+/)
  const matches = listing?.tools.filter(({ name, description, workspace = '' }) =>
    words.every((word) => `${name} ${description} ${workspace}`.toLowerCase().includes(word)),
  )
  return (
    <>
      <h2 ref={heading} tabIndex={-1}>
        {t('title')}
      </h2>
      <p className="ct-hint ct-intro">{t('intro')}</p>
      <div className="ct-line">
        <input
          type="search"
          className="ct-input ct-grow"
          aria-label={t('search')}
          placeholder={t('search')}
          value={query}
          onChange={(event) => setQuery(event.target.value)}
        />
        <button type="button" className="ct-button ct-primary" onClick={() => show(draftOf(BLANK))}>
          <Icon name="add" />
          {t('newTool')}
        </button>
      </div>
      <Drafts />
      {!listing && <p className="ct-hint">{t('loading')}</p>}
      {listing?.tools.length === 0 ? (
        <Starters />
      ) : matches?.length === 0 ? (
        <p className="ct-hint ct-empty">{t('noMatch', query)}</p>
      ) : (
        <ul className="ct-rows" aria-label={t('title')}>
          {matches?.map((tool) => (
            <ToolRow key={`${tool.workspace}/${tool.name}`} tool={tool} />
          ))}
        </ul>
      )}
      {listing && <DeletedTools deleted={listing.deleted} />}
    </>
  )
}

function Starters(): ReactElement {
  return (
    <div className="ct-empty">
      <h3>{t('emptyTitle')}</h3>
      <p className="ct-hint">{t('emptyHint')}</p>
      <div className="ct-starters">
        {STARTERS.map((starter) => (
          <button type="button" className="ct-card" key={starter.name} onClick={() => show(draftOf(starter))}>
            <span className="ct-name">{starter.name}</span>
            <span className="ct-hint">{t(starter.title)}</span>
          </button>
        ))}
      </div>
    </div>
  )
}
