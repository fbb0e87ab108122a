import type { ReactElement } from 'react'
import type { Scope } from '../src/protocol.ts'
import { Field, type FormProps, WorkspaceOptions } from './field.tsx'
import { t } from './text/index.ts'

interface ToolFieldsProps extends FormProps {
  readonly workspaces: readonly string[]
}

export function ToolFields({ draft, workspaces, change, errorAt }: ToolFieldsProps): ReactElement {
  const paths = [...new Set([...workspaces, ...(draft.workspace ? [draft.workspace] : [])])]
  return (
    <>
      <Field label={t('name')} error={errorAt('name')}>
        {(control) => (
          <input
            {...control}
            className="ct-input ct-mono"
            placeholder="my_tool"
            autoFocus
            autoComplete="off"
            spellCheck={false}
            value={draft.name}
            onChange={(event) => change({ name: event.target.value })}
          />
        )}
      </Field>
      <Field label={t('description')} error={errorAt('description')}>
        {(control) => (
          <textarea
            {...control}
            className="ct-input"
            rows={2}
            placeholder={t('descriptionHint')}
            value={draft.description}
            onChange={(event) => change({ description: event.target.value })}
          />
        )}
      </Field>
      <div className="ct-pair">
        <Field label={t('location')} error={errorAt('workspace')}>
          {(control) => (
            <select
              {...control}
              className="ct-input"
              value={draft.workspace ?? ''}
              onChange={(event) => change({ workspace: event.target.value || undefined })}
            >
              <option value="">{t('everywhere')}</option>
              <WorkspaceOptions paths={paths} />
            </select>
          )}
        </Field>
        <Field label={t('scope')}>
          {(control) => (
            <select
              {...control}
              className="ct-input"
              value={draft.scope}
              onChange={(event) => change({ scope: event.target.value as Scope })}
            >
              <option value="global">{t('scopeGlobal')}</option>
              <option value="workspace">{t('scopeWorkspace')}</option>
            </select>
          )}
        </Field>
      </div>
    </>
  )
}
