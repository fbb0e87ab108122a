import { type ReactElement, useState } from 'react'
import type { ListedTool } from '../src/protocol.ts'
import { copyEjectCommand, duplicate, edit, remove, setEnabled } from './actions.ts'
import { History } from './history.tsx'
import { Icon, IconButton } from './icon.tsx'
import { folderName } from './listing.ts'
import { problemText, t } from './text/index.ts'

export function ToolRow({ tool }: { tool: ListedTool }): ReactElement {
  const { name, description, enabled, problem, origin } = tool
  const [showsHistory, setShowsHistory] = useState(false)
  const isSuperseded = problem?.code === 'superseded'
  return (
    <li className="ct-card" aria-label={name} data-id={tool.id} data-off={!enabled || problem ? '' : undefined}>
      <div className="ct-line">
        <div className="ct-identity">
          <span className="ct-name">{name}</span>
          {tool.source === 'model' && <span className="ct-badge ct-model">{t('byModel')}</span>}
          <WorkspaceBadge workspace={tool.workspace} />
          {tool.scope === 'workspace' && <span className="ct-badge">{t('usesFiles')}</span>}
          {tool.credentials.length > 0 && <span className="ct-badge">{t('keys')}</span>}
          {origin === 'config' && <span className="ct-badge">{t('fromConfig')}</span>}
          {problem && (
            <span className={`ct-badge ${isSuperseded ? 'ct-warning' : 'ct-error'}`}>
              {t(isSuperseded ? 'superseded' : 'broken')}
            </span>
          )}
        </div>
        {!problem?.code.startsWith('damaged') && (
          <button
            type="button"
            role="switch"
            className="ct-switch"
            aria-checked={enabled}
            aria-label={t('enable', name)}
            onClick={() => setEnabled(tool, !enabled)}
          />
        )}
      </div>
      {description && <p className="ct-description">{description}</p>}
      {tool.credentials.length > 0 && (
        <p className="ct-hint">{`${tool.credentials.join(', ')} → ${tool.hosts.join(', ')}`}</p>
      )}
      {tool.hides && <p className="ct-warning">{t(tool.hides === 'global' ? 'hidesGlobal' : 'hidesConfig')}</p>}
      {problem && <p className={isSuperseded ? 'ct-warning' : 'ct-error'}>{problemText(problem)}</p>}
      <div className="ct-row-actions">
        {origin === 'store' && (!problem || isSuperseded) && (
          <button
            type="button"
            className="ct-eject"
            aria-label={t('copyEject', name)}
            title={`${t('copyEject', name)}\n${tool.ejectCommand}`}
            onClick={() => copyEjectCommand(tool)}
          >
            <Icon name="eject" />
            <code>{tool.ejectCommand}</code>
          </button>
        )}
        {origin === 'store' && (
          <IconButton
            icon="restore"
            label={t('history', name)}
            isExpanded={showsHistory}
            onClick={() => setShowsHistory(!showsHistory)}
          />
        )}
        {origin !== 'unreadable' && (
          <>
            <IconButton icon="edit" label={t('edit', name)} onClick={() => edit(tool)} />
            <IconButton icon="duplicate" label={t('duplicate', name)} onClick={() => duplicate(tool)} />
          </>
        )}
        {origin === 'store' && <IconButton icon="remove" label={t('remove', name)} onClick={() => remove(tool)} />}
      </div>
      {showsHistory && <History tool={tool} />}
    </li>
  )
}

export function WorkspaceBadge({ workspace }: { workspace: string | undefined }): ReactElement | null {
  if (workspace === undefined) return null
  return (
    <span className="ct-badge" title={workspace}>
      {t('inWorkspace', folderName(workspace))}
    </span>
  )
}
