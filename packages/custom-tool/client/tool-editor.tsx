import { type KeyboardEvent, type ReactElement, useEffect, useRef, useState } from 'react'
import type { Field as FieldName, ListedTool, Listing, ToolRef } from '../src/protocol.ts'
import { discard, finishSave, refOf } from './actions.ts'
import { CodeEditor, type Mark } from './code-editor.tsx'
import { Conflict } from './conflict.tsx'
import { type Draft, inputOf, isKept, openDraft, show } from './drafts.ts'
import { Field } from './field.tsx'
import { ask, messageOf } from './host.ts'
import { IconButton } from './icon.tsx'
import { unusedName } from './listing.ts'
import { RunPanel } from './run-panel.tsx'
import { problemText, t } from './text/index.ts'
import { ToolFields } from './tool-fields.tsx'
import { useCheck } from './use-check.ts'

type Refusal = { isInvalid: true } | { failure: string } | { conflict: { theirs?: ListedTool } }

export function ToolEditor({ draft, listing }: { draft: Draft; listing: Listing | undefined }): ReactElement {
  const form = useRef<HTMLDivElement>(null)
  const isSaving = useRef(false)
  const [{ problems = [], declarations }, setProblems] = useCheck(draft)
  const [refusal, setRefusal] = useState<Refusal>()
  const [runError, setRunError] = useState<Mark>()
  useEffect(() => void form.current?.scrollIntoView(), [])
  useEffect(() => {
    const invalid = refusal && 'isInvalid' in refusal ? form.current?.querySelector('[data-invalid]') : undefined
    invalid?.querySelector<HTMLElement>('input, select, textarea:not([readonly]), [role=textbox]')?.focus()
    invalid?.scrollIntoView({ block: 'center' })
  }, [refusal])

  const change = (patch: Partial<Draft>): void => {
    const current = openDraft.get() ?? draft
    show({ ...current, ...patch, isChanged: current.isChanged || !('sample' in patch) })
    if ('code' in patch) setRunError(undefined)
  }
  // Until a save is tried, an empty field is not wrong, and code that is half typed only has Monaco's underline.
  const errorAt = (field: FieldName): string | undefined => {
    const problem = problems.find((candidate) => candidate.field === field)
    const isEarly = !refusal && (draft[field] === '' || problem?.code === 'code-syntax')
    return problem && !isEarly ? problemText(problem) : undefined
  }

  async function save(base: ToolRef | undefined, name: string = draft.name): Promise<void> {
    if (isSaving.current) return
    isSaving.current = true
    try {
      const outcome = await ask('save', { tool: inputOf({ ...draft, name }), base })
      if ('saved' in outcome) return await finishSave(draft, outcome)
      if ('conflict' in outcome) return setRefusal(outcome)
      setProblems([...outcome.problems])
      setRefusal({ isInvalid: true })
    } catch (error) {
      setRefusal({ failure: messageOf(error) })
    } finally {
      isSaving.current = false
    }
  }

  function saveOnShortcut(event: KeyboardEvent): void {
    if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return
    event.preventDefault()
    void save(draft.base)
  }

  function status(): ReactElement {
    const error =
      (refusal && 'failure' in refusal && t('saveFailed', refusal.failure)) ||
      (refusal && problems.length > 0 && t('notSaved')) ||
      (!isKept(draft) && t('draftNotKept'))
    return (
      <span className={`ct-grow ${error ? 'ct-error' : 'ct-hint'}`} role={error ? 'alert' : undefined}>
        {error || (draft.isChanged && t('draftKept'))}
      </span>
    )
  }

  const theirs = refusal && 'conflict' in refusal ? refusal.conflict.theirs : undefined
  const workspaces = listing?.workspaces ?? []
  return (
    <div className="ct-form" ref={form} onKeyDown={saveOnShortcut}>
      <div className="ct-line">
        <IconButton icon="back" label={t('back')} onClick={() => show(undefined)} />
        <h2>{draft.base ? t('edit', draft.base.name) : t('newTool')}</h2>
      </div>
      <ToolFields draft={draft} workspaces={workspaces} change={change} errorAt={errorAt} />
      <Field label={t('parameters')} hint={t('parametersHint')} error={errorAt('parameters')}>
        {() => (
          <CodeEditor kind="parameters" value={draft.parameters} onChange={(parameters) => change({ parameters })} />
        )}
      </Field>
      <Field label={t('code')} hint={t('codeHint')} error={errorAt('code')}>
        {() => (
          <CodeEditor
            kind="code"
            value={draft.code}
            types={declarations}
            mark={runError}
            onChange={(code) => change({ code })}
          />
        )}
      </Field>
      <RunPanel draft={draft} workspaces={workspaces} onSample={(sample) => change({ sample })} onError={setRunError} />
      <div className="ct-footer">
        {refusal && 'conflict' in refusal ? (
          <Conflict
            theirs={theirs}
            overwrite={() => save(theirs && refOf(theirs))}
            keepBoth={() => save(undefined, unusedName(draft.name.trim()))}
            discard={() => discard(draft)}
            cancel={() => setRefusal(undefined)}
          />
        ) : (
          <div className="ct-line">
            {status()}
            <button type="button" className="ct-button" onClick={() => discard(draft)}>
              {t(draft.isChanged ? 'discard' : 'cancel')}
            </button>
            <button type="button" className="ct-button ct-primary" onClick={() => save(draft.base)}>
              {t('save')}
            </button>
          </div>
        )}
      </div>
    </div>
  )
}
