import { type ReactElement, useLayoutEffect, useRef } from 'react'
import type { ListedTool, Listing } from '../src/protocol.ts'
import { useCell } from './cell.ts'
import { draftOf, show } from './drafts.ts'
import { Icon } from './icon.tsx'
import { DeletedTools, DetachedWorkspace, Drafts } from './leftovers.tsx'
import { FILTERS, type Filter, matches, narrowing, place } from './list-view.ts'
import { BLANK, STARTERS } from './starters.ts'
import { t } from './text/index.ts'
import { ToolRow } from './tool-row.tsx'

export function ToolList({ listing }: { listing: Listing | undefined }): ReactElement {
  const { query, filter } = useCell(narrowing)
  const scroller = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => (scroller.current ? keepPlace(scroller.current) : undefined), [])

  const found = listing?.tools.filter((tool) => matches(query, tool)) ?? []
  const shown = found.filter(FILTERS[filter])
  return (
    <>
      <h2>{t('title')}</h2>
      <div className="ct-line ct-wrap">
        <input
          type="search"
          className="ct-input ct-grow"
          aria-label={t('search')}
          placeholder={t('search')}
          value={query}
          onChange={(event) => narrowing.set({ filter, query: event.target.value })}
        />
        <button type="button" className="ct-button ct-primary" onClick={() => show(draftOf(BLANK))}>
          <Icon name="add" />
          {t('newTool')}
        </button>
      </div>
      {Boolean(listing?.tools.length) && <Filters tools={found} />}
      <div className="ct-scroll" ref={scroller} tabIndex={-1}>
        <Drafts />
        {listing?.detached.map((path) => (
          <DetachedWorkspace key={path} path={path} listing={listing} />
        ))}
        {!listing && <p className="ct-hint">{t('loading')}</p>}
        {listing?.tools.length === 0 ? (
          <Starters />
        ) : listing && shown.length === 0 ? (
          <p className="ct-hint ct-empty">{found.length === 0 ? t('noMatch', query) : t('noneOfKind')}</p>
        ) : (
          <ul className="ct-rows" aria-label={t('title')}>
            {shown.map((tool) => (
              <ToolRow key={`${tool.workspace}/${tool.name}`} tool={tool} />
            ))}
          </ul>
        )}
        {listing && <DeletedTools deleted={listing.deleted.filter((tool) => matches(query, tool))} />}
      </div>
    </>
  )
}

/** Returns to where the user was, and gives back what notes that when they leave again. */
function keepPlace(scroller: HTMLElement): () => void {
  scroller.scrollTop = place.scrollTop
  // Coming back from the editor, which took the focus with it.
  if (document.activeElement === document.body) {
    const row = [...scroller.querySelectorAll('li')].find(({ dataset }) => dataset.id === place.toolId)
    const target = row?.querySelector<HTMLElement>('.ct-edit') ?? scroller
    target.focus({ preventScroll: true })
  }
  return () => {
    place.scrollTop = scroller.scrollTop
    place.toolId = document.activeElement?.closest('li')?.dataset.id
  }
}

function Filters({ tools }: { tools: readonly ListedTool[] }): ReactElement {
  const current = useCell(narrowing)
  return (
    <div className="ct-filters" role="group" aria-label={t('filters')}>
      {(Object.keys(FILTERS) as Filter[]).map((filter) => (
        <button
          type="button"
          key={filter}
          className="ct-button ct-small"
          aria-pressed={filter === current.filter}
          onClick={() => narrowing.set({ ...current, filter })}
        >
          {t(filter, tools.filter(FILTERS[filter]).length)}
        </button>
      ))}
    </div>
  )
}

function Starters(): ReactElement {
  return (
    <div className="ct-empty">
      <h3>{t('emptyTitle')}</h3>
      <p className="ct-hint">{t('intro')}</p>
      <p className="ct-hint">{t('emptyHint')}</p>
      <div className="ct-starters">
        {STARTERS.map((starter) => (
          <button
            type="button"
            className="ct-card"
            key={starter.name}
            onClick={() => show(draftOf({ ...BLANK, ...starter }))}
          >
            <span className="ct-name">{starter.name}</span>
            <span className="ct-hint">{t(starter.title)}</span>
          </button>
        ))}
      </div>
    </div>
  )
}
