import { Component, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react'
import { useCell } from './cell.ts'
import { closeDraft, openDraft, startDrafts } from './drafts.ts'
import { messageOf, useLanguage } from './host.ts'
import { Icon, IconButton } from './icon.tsx'
import { refreshListing, useListing } from './listing.ts'
import { act, notice } from './notices.ts'
import { settleUnanswered } from './saving.ts'
import { allowSinglePresses } from './single-press.ts'
import { t } from './text/index.ts'
import { ToolEditor } from './tool-editor.tsx'
import { ToolList } from './tool-list.tsx'

/** The host gives every plugin's entry a gear. The style sheet hides it in the entry that holds this label. */
export function navigationLabel(): ReactElement {
  return (
    <span className="ct-nav">
      <Icon name="tool" />
      {t('title')}
    </span>
  )
}

export function Section(): ReactElement {
  const section = useRef<HTMLDivElement>(null)
  useState(startDrafts)
  useEffect(() => (section.current ? allowSinglePresses(section.current) : undefined), [])
  return (
    <div className="ct-section" ref={section}>
      <Boundary>
        <Page />
      </Boundary>
    </div>
  )
}

function Page(): ReactElement {
  useLanguage()
  const { listing, error } = useListing()
  const draft = useCell(openDraft)
  useEffect(() => void (listing && !error && settleUnanswered()), [listing, error])
  return (
    <>
      {error && (
        <p className="ct-error" role="alert">
          {error}
        </p>
      )}
      {draft ? <ToolEditor key={draft.id} draft={draft} listing={listing} /> : <ToolList listing={listing} />}
      {!draft && <NoticeBar />}
    </>
  )
}

function NoticeBar(): ReactElement {
  const current = useCell(notice)
  useEffect(() => () => notice.set(undefined), [])
  const undo = current?.undo
  return (
    <div className="ct-notices" role="status">
      {current && (
        <div className="ct-notice">
          <span className={current.isError ? 'ct-error' : undefined}>{t(current.text, current.subject)}</span>
          {undo && (
            <button
              type="button"
              className="ct-button ct-small"
              // The row that had the focus is gone.
              autoFocus={document.activeElement === document.body}
              onClick={() => act('undo', async () => (await undo(), { text: 'undone' }))}
            >
              {t('undo')}
            </button>
          )}
          <IconButton icon="close" label={t('dismiss')} onClick={() => notice.set(undefined)} />
        </div>
      )}
    </div>
  )
}

class Boundary extends Component<{ children: ReactNode }, { error?: string }> {
  override state: { error?: string } = {}

  static getDerivedStateFromError(error: unknown): { error: string } {
    return { error: messageOf(error) }
  }

  override render(): ReactNode {
    if (this.state.error === undefined) return this.props.children
    const retry = async (): Promise<void> => {
      closeDraft()
      await refreshListing()
      this.setState({ error: undefined })
    }
    return (
      <div className="ct-line" role="alert">
        <p className="ct-error ct-grow">{t('crashed', this.state.error)}</p>
        <button type="button" className="ct-button" onClick={retry}>
          {t('retry')}
        </button>
      </div>
    )
  }
}
