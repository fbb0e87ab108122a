import { type ReactElement, useEffect, useState } from 'react'
import { useCell } from './cell.ts'
import { inputOf } from './drafts.ts'
import { Field, type FormProps } from './field.tsx'
import { ask } from './host.ts'
import { storeTypedKeys, typeKey, typedKeys } from './keys.ts'
import { failureText, t } from './text/index.ts'

const PLACEHOLDERS = { credentials: 'GITHUB_TOKEN', hosts: 'api.github.com' }

export function KeyFields({ draft, change, errorAt }: FormProps): ReactElement {
  const [isOpen, setOpen] = useState(Boolean(draft.credentials || draft.hosts))
  useEffect(() => () => typedKeys.set({}), [])
  const hasError = Boolean(errorAt('credentials') ?? errorAt('hosts'))
  return (
    <details className="ct-keys" open={isOpen || hasError} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary className="ct-label">{t('keys')}</summary>
      <p className="ct-hint">{t('keysHint')}</p>
      <div className="ct-pair">
        {(['credentials', 'hosts'] as const).map((field) => (
          <Field key={field} label={t(field)} error={errorAt(field)}>
            {(control) => (
              <input
                {...control}
                className="ct-input ct-mono"
                placeholder={PLACEHOLDERS[field]}
                autoComplete="off"
                spellCheck={false}
                value={draft[field] ?? ''}
                onChange={(event) => change({ [field]: event.target.value })}
              />
            )}
          </Field>
        ))}
      </div>
      {inputOf(draft).credentials.map((name) => (
        <KeyValue key={name} name={name} />
      ))}
    </details>
  )
}

function KeyValue({ name }: { name: string }): ReactElement {
  const typed = new Map(Object.entries(useCell(typedKeys))).get(name) ?? ''
  const [isSet, setIsSet] = useState<boolean>()
  const [error, setError] = useState<string>()
  // The box empties when its value is stored.
  const isEmpty = typed === ''
  useEffect(() => void ask('hasKey', { name }).then(setIsSet, () => {}), [name, isEmpty])

  function store(): void {
    setError(undefined)
    storeTypedKeys([name]).catch((failure) => setError(failureText(failure)))
  }
  return (
    <Field
      label={t('keyValue', name)}
      hint={isSet === undefined ? undefined : t(isSet ? 'keySet' : 'keyUnset')}
      error={error}
    >
      {(control) => (
        <div className="ct-line">
          <input
            {...control}
            type="password"
            className="ct-input ct-grow"
            autoComplete="new-password"
            value={typed}
            onChange={(event) => typeKey(name, event.target.value)}
            onKeyDown={(event) => event.key === 'Enter' && store()}
          />
          <button type="button" className="ct-button" disabled={!typed.trim()} onClick={store}>
            {t(isSet ? 'replaceKey' : 'storeKey')}
          </button>
        </div>
      )}
    </Field>
  )
}
