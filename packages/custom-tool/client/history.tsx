import { type ReactElement, useEffect, useState } from 'react'
import type { ListedTool, ListedVersion } from '../src/protocol.ts'
import { refOf, restoreVersion } from './actions.ts'
import { Diff } from './diff.tsx'
import { ask } from './host.ts'
import { dateText, failureText, t } from './text/index.ts'

/** A tool's earlier versions, each with what restoring it would change. */
export function History({ tool }: { tool: ListedTool }): ReactElement {
  const [versions, setVersions] = useState<readonly ListedVersion[] | { error: string }>()
  const [chosen, setChosen] = useState<number>()
  const { id, name, workspace, version } = refOf(tool)
  useEffect(() => {
    setChosen(undefined)
    ask('versions', { ref: { id, name, workspace, version } }).then(setVersions, (error) =>
      setVersions({ error: failureText(error) }),
    )
  }, [id, name, workspace, version])

  if (!versions) return <p className="ct-hint ct-history">{t('loading')}</p>
  if ('error' in versions) return <p className="ct-error ct-history">{versions.error}</p>
  const shown = versions.find(({ number }) => number === chosen) ?? versions[0]
  if (!shown) return <p className="ct-hint ct-history">{t('noVersions')}</p>
  return (
    <section className="ct-panel ct-history" aria-label={t('history', name)}>
      <div className="ct-line">
        <select
          className="ct-input ct-grow"
          aria-label={t('versions')}
          value={shown.number}
          onChange={(event) => setChosen(Number(event.target.value))}
        >
          {versions.map((each) => (
            <option key={each.number} value={each.number}>
              {labelOf(each, name)}
            </option>
          ))}
        </select>
        <button type="button" className="ct-button" onClick={() => restoreVersion(tool, shown.number)}>
          {t('restore')}
        </button>
      </div>
      <Diff before={tool} after={{ ...shown, name, workspace }} legend={t('historyLegend')} />
    </section>
  )
}

function labelOf({ number, name, source, updatedAt }: ListedVersion, nameNow: string): string {
  const author = t(source === 'model' ? 'versionByModel' : 'versionByUser')
  const formerName = name !== nameNow && t('formerName', name)
  return [t('version', number), dateText(updatedAt), author, formerName].filter(Boolean).join(' · ')
}
