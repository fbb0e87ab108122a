// A generated plugin's own data, under $DSH_HOME/plugin-data/<row id>/.
import { hash } from 'node:crypto'
import { existsSync, realpathSync, unwatchFile, watchFile } from 'node:fs'
import { join, resolve } from 'node:path'
import type { PluginData, Store } from '../../core/store.ts'
import { makeFolder } from '../files.ts'
import { resolveDshHome } from '../home.ts'
import { ResultFiles } from './result-files.ts'
import { ValueFolder } from './value-folder.ts'

const WATCH_INTERVAL_MS = 1000

/** Nothing is read or written until it is asked for. */
export function openPluginData(rowId: string): PluginData {
  const root = join(resolveDshHome(), 'plugin-data', rowId)
  const valuesIn = (...path: string[]): ValueFolder => new ValueFolder(join(root, ...path), join(root, '.lock'))
  const results = new ResultFiles(join(root, 'results'))
  return {
    storeFor: (workspace): Store => ({
      global: valuesIn('global'),
      get workspace() {
        return valuesIn('workspaces', workspaceKey(workspace))
      },
      get folder() {
        makeFolder(join(root, 'own'))
        return join(root, 'own')
      },
    }),
    settings: valuesIn('settings'),
    watchSettings(onChange) {
      // Each write renames a file into the folder, which changes the folder's own time.
      const folder = join(root, 'settings')
      watchFile(folder, { persistent: false, interval: WATCH_INTERVAL_MS }, onChange)
      return () => unwatchFile(folder, onChange)
    },
    saveFile: (name, bytes) => results.save(name, bytes),
  }
}

/** One key for every path that leads to the folder. */
function workspaceKey(workspace: string): string {
  return hash('sha256', existsSync(workspace) ? realpathSync.native(workspace) : resolve(workspace)).slice(0, 16)
}
