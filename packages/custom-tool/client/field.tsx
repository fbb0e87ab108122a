import { type ReactElement, type ReactNode, useId } from 'react'
import { folderName } from './listing.ts'

export interface ControlProps {
  readonly id: string
  readonly 'aria-invalid': boolean
  readonly 'aria-describedby': string
}

interface FieldProps {
  readonly label: string
  readonly hint?: string
  readonly error?: string
  readonly children: (control: ControlProps) => ReactNode
}

export function Field({ label, hint, error, children }: FieldProps): ReactElement {
  const id = useId()
  return (
    <div className="ct-field" data-invalid={error ? '' : undefined}>
      <div className="ct-line">
        <label className="ct-label ct-grow" htmlFor={id}>
          {label}
        </label>
        {hint && <span className="ct-hint">{hint}</span>}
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
