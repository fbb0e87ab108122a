import { type ReactElement, useEffect, useRef, useState } from 'react'
import type { RunOutcome } from '../src/protocol.ts'
import { CodeEditor, type Mark } from './code-editor.tsx'
import { type Draft, inputOf } from './drafts.ts'
import { Field, WorkspaceOptions } from './field.tsx'
import { Refusal, ask, messageOf } from './host.ts'
import { Icon } from './icon.tsx'
import { storeTypedKeys } from './keys.ts'
import { sampleText } from './sample.ts'
import { failureText, runErrorText, t } from './text/index.ts'

/** It marks a line only of the code that was run. */
export interface RunError {
  readonly code: string
  readonly mark: Mark
}

interface RunPanelProps {
  readonly draft: Draft
  readonly workspaces: readonly string[]
  readonly onSample: (sample: string) => void
  readonly onError: (error: RunError | undefined) => void
}

type RunState = 'running' | 'cancelled' | { notRun: string } | RunOutcome

export function RunPanel({ draft, workspaces, onSample, onError }: RunPanelProps): ReactElement {
  const [state, setState] = useState<RunState>()
  const [codeRun, setCodeRun] = useState<string>()
  const [chosen, setChosen] = useState<string>()
  const running = useRef<AbortController>()
  const output = useRef<HTMLDivElement>(null)
  useEffect(() => () => running.current?.abort(), [])
  useEffect(() => void (state && output.current?.scrollIntoView({ block: 'nearest' })), [state])

  const sample = draft.sample ?? sampleText(draft.parameters)
  const workspace = draft.workspace ?? chosen ?? workspaces[0]
  const usesFiles = draft.scope === 'workspace'

  async function attempt(signal: AbortSignal): Promise<RunState> {
    let args: unknown
    try {
      args = JSON.parse(sample.trim() || '{}')
    } catch (error) {
      return { notRun: t('sampleInvalid', messageOf(error)) }
    }
    const tool = { ...inputOf(draft), workspace }
    await storeTypedKeys(tool.credentials)
    const outcome = await ask('run', { tool, args }, signal)
    if (outcome.error) markLine(outcome.error.line, runErrorText(outcome.error))
    return outcome
  }

  function markLine(line: number | undefined, message: string): void {
    if (line) onError({ code: draft.code, mark: { line, message } })
  }

  async function run(): Promise<void> {
    const { signal } = (running.current = new AbortController())
    onError(undefined)
    setCodeRun(draft.code)
    setState('running')
    try {
      setState(await attempt(signal))
    } catch (error) {
      if (error instanceof Refusal) markLine(error.problem.line, failureText(error))
      setState(signal.aborted ? 'cancelled' : { notRun: failureText(error) })
    }
  }

  const isOutdated = typeof state === 'object' && codeRun !== draft.code
  const isRunning = state === 'running'
  return (
    <div className="ct-panel">
      <Field label={t('sample')} hint={usesFiles ? t('runWrites') : undefined} hasEditor>
        {() => <CodeEditor kind="sample" value={sample} types={draft.parameters} onChange={onSample} />}
      </Field>
      <div className="ct-line ct-wrap">
        <button
          type="button"
          className="ct-button ct-small"
          onClick={() => (isRunning ? running.current?.abort() : run())}
        >
          <Icon name={isRunning ? 'stop' : 'run'} />
          {t(isRunning ? 'stop' : 'run')}
        </button>
        <span className="ct-hint ct-grow" role="status">
          {state && (isOutdated ? t('outdatedRun') : summaryOf(state))}
        </span>
        {usesFiles && draft.workspace === undefined && workspaces.length > 0 && (
          <select
            className="ct-input ct-run-in"
            aria-label={t('runIn')}
            title={t('runIn')}
            value={workspace}
            onChange={(event) => setChosen(event.target.value)}
          >
            <WorkspaceOptions paths={workspaces} />
          </select>
        )}
      </div>
      <div className="ct-output" data-outdated={isOutdated ? '' : undefined} ref={output}>
        {typeof state === 'object' &&
          ('notRun' in state ? <p className="ct-error">{state.notRun}</p> : <Output outcome={state} />)}
      </div>
    </div>
  )
}

function summaryOf(state: RunState): string {
  if (typeof state === 'string') return t(state)
  return 'notRun' in state ? t('notRun') : t(state.error ? 'threw' : 'returned', Math.ceil(state.ms))
}

function Output({ outcome: { result, error, console } }: { outcome: RunOutcome }): ReactElement {
  return (
    <>
      <pre tabIndex={0} className={error && 'ct-error'}>
        {error ? `${error.line ? `${t('atLine', error.line)}: ` : ''}${runErrorText(error)}` : result}
      </pre>
      {console && (
        <>
          <span className="ct-label">{t('console')}</span>
          <pre tabIndex={0}>{console}</pre>
        </>
      )}
    </>
  )
}
