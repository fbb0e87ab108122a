import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react'
import type { Field as FieldName, Listing } from '../src/protocol.ts'
import { cell, useCell } from './cell.ts'
import { CodeEditor } from './code-editor.tsx'
import { Conflict } from './conflict.tsx'
import { type Draft, closeDraft, drafts, resume, updateDraft } from './drafts.ts'
import { errorIn } from './field-errors.ts'
import { Field, type FormProps } from './field.tsx'
import { IconButton } from './icon.tsx'
import { KeyFields } from './key-fields.tsx'
import { type RunError, RunPanel } from './run-panel.tsx'
import { SaveBar } from './save-bar.tsx'
import { save, saveStates } from './saving.ts'
import { t } from './text/index.ts'
import { ToolFields } from './tool-fields.tsx'
import { useCheck } from './use-check.ts'

const fillsWindow = cell(false)

export function ToolEditor({ draft, listing }: { draft: Draft; listing: Listing | undefined }): ReactElement {
  const form = useRef<HTMLDivElement>(null)
  const isWide = useCell(fillsWindow)
  const check = useCheck(draft)
  const state = useCell(saveStates)[draft.id]
  const refusal = state?.is === 'invalid' ? state : undefined
  const [runError, setRunError] = useState<RunError>()
  useSaveShortcut(draft.id)
  useEffect(() => {
    const invalid = refusal && form.current?.querySelector('[data-invalid]')
    invalid?.querySelector<HTMLElement>('input, select, textarea:not([readonly]), [role=textbox]')?.focus()
    invalid?.scrollIntoView({ block: 'nearest' })
    // Of a field that is taller than the form, the message is the part to show.
    invalid?.querySelector('.ct-error')?.scrollIntoView({ block: 'nearest' })
    // The conflict's buttons took the focus with them.
    if (document.activeElement === document.body) form.current?.focus()
  }, [refusal, state])

  const change = (patch: Partial<Draft>): void => updateDraft(draft.id, { ...patch, isChanged: true })
  const errorAt = (field: FieldName): string | undefined => errorIn(draft, field, check, refusal)
  const fields: FormProps = { draft, change, errorAt }
  const workspaces = listing?.workspaces ?? []
  return (
    <div className="ct-form" ref={form} tabIndex={-1} data-wide={isWide ? '' : undefined} onKeyDown={keepEscape}>
      <div className="ct-line">
        <IconButton icon="back" label={t('back')} onClick={closeDraft} />
        <h2 className="ct-grow">{draft.base ? t('edit', draft.base.name) : t('newTool')}</h2>
        <IconButton
          icon={isWide ? 'shrink' : 'expand'}
          label={t(isWide ? 'shrink' : 'expand')}
          onClick={() => fillsWindow.set(!isWide)}
        />
      </div>
      <OtherDraft draft={draft} />
      <div className="ct-scroll ct-columns">
        <div className="ct-column">
          <ToolFields {...fields} workspaces={workspaces} />
          <KeyFields {...fields} />
          <Field label={t('parameters')} hint={t('parametersHint')} error={errorAt('parameters')} hasEditor>
            {() => (
              <CodeEditor
                kind="parameters"
                value={draft.parameters}
                onChange={(parameters) => change({ parameters })}
              />
            )}
          </Field>
        </div>
        <div className="ct-column">
          <Field label={t('code')} hint={t('codeHint')} error={errorAt('code')} hasEditor>
            {() => (
              <CodeEditor
                kind="code"
                value={draft.code}
                types={check?.declarations}
                mark={runError?.code === draft.code ? runError.mark : undefined}
                onChange={(code) => change({ code })}
              />
            )}
          </Field>
          <RunPanel
            draft={draft}
            workspaces={workspaces}
            onSample={(sample) => change({ sample })}
            onError={setRunError}
          />
        </div>
      </div>
      <div className="ct-footer">
        {state?.is === 'conflict' ? (
          <Conflict draft={draft} theirs={state.theirs} />
        ) : (
          <SaveBar
            draft={draft}
            state={state}
            hasMarkedFields={Boolean(refusal?.problems.some(({ field }) => field && errorAt(field)))}
          />
        )}
      </div>
    </div>
  )
}

/** Offers what was typed for this tool in another tab, or before a reload, until the user starts anew. */
function OtherDraft({ draft }: { draft: Draft }): ReactElement | null {
  const other = useCell(drafts).findLast(({ id, base }) => id !== draft.id && base && base.id === draft.base?.id)
  if (!other || draft.isChanged) return null
  return (
    <div className="ct-line ct-other-draft">
      <span className="ct-warning ct-grow">{t('otherDraft')}</span>
      <button type="button" className="ct-button ct-small" onClick={() => resume(other)}>
        {t('continueDraft')}
      </button>
    </div>
  )
}

/** On the window, so that it works wherever the focus is. */
function useSaveShortcut(draftId: string): void {
  useEffect(() => {
    function onKey(event: globalThis.KeyboardEvent): void {
      // A layout with no Latin letters reports its own letter for the key.
      const isS = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() === 's' : event.code === 'KeyS'
      if (!isS || !(event.ctrlKey || event.metaKey) || event.altKey) return
      event.preventDefault()
      if (!event.repeat && !event.isComposing) void save(draftId)
    }
    addEventListener('keydown', onKey, true)
    return () => removeEventListener('keydown', onKey, true)
  }, [draftId])
}

/** The host closes its dialog on any Escape that reaches it. This keeps those that are meant for something nearer. */
function keepEscape(event: KeyboardEvent): void {
  if (event.key !== 'Escape') return
  const isForInputMethod = event.nativeEvent.isComposing
  if (isForInputMethod || fillsWindow.get()) event.stopPropagation()
  if (!isForInputMethod) fillsWindow.set(false)
}
