import { type ReactElement, type ReactNode, useId } from 'react'
import type { Field as FieldName } from '../src/protocol.ts'
import type { Draft } from './drafts.ts'
import { folderName } from './listing.ts'
import { t } from './text/index.ts'

/** What each part of the editor's form gets. */
export interface FormProps {
  readonly draft: Draft
  readonly change: (patch: Partial<Draft>) => void
  readonly errorAt: (field: FieldName) => string | undefined
}

export interface ControlProps {
  readonly id: string
  readonly 'aria-invalid': boolean
  readonly 'aria-describedby': string
}

interface FieldProps {
  readonly label: string
  readonly hint?: string
  readonly error?: string
  /** While that editor has the focus, the hint says how to leave it. */
  readonly hasEditor?: boolean
  readonly children: (control: ControlProps) => ReactNode
}

export function Field({ label, hint, error, hasEditor, children }: FieldProps): ReactElement {
  const id = useId()
  return (
    <div className="ct-field" data-invalid={error ? '' : undefined}>
      <div className="ct-caption">
        <label className="ct-label" htmlFor={id}>
          {label}
        </label>
        <span className="ct-hints">
          <span className="ct-hint">{hint}</span>
          {hasEditor && <span className="ct-hint ct-leave">{t('leaveHint')}</span>}
        </span>
      </div>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': `${id}-error` })}
      <p className="ct-error" id={`${id}-error`} aria-live="polite">
        {error}
      </p>
    </div>
  )
}

/** Two workspaces may share a folder name, so each shows its path too. */
export function WorkspaceOptions({ paths }: { paths: readonly string[] }): ReactNode {
  return paths.map((path) => (
    <option key={path} value={path}>
      {folderName(path)} ({path})
    </option>
  ))
}
