// A generated plugin's own data, under $DSH_HOME/plugin-data/<row id>/.
import { hash } from 'node:crypto'
import { existsSync, realpathSync, unwatchFile, watchFile } from 'node:fs'
import { mkdir, writeFile } from 'node:fs/promises'
import { join, resolve, win32 } from 'node:path'
import type { PluginData, Store } from '../../core/store.ts'
import { makeFolder } from '../files.ts'
import { resolveDshHome } from '../home.ts'
import { ValueFolder } from './value-folder.ts'

const WATCH_INTERVAL_MS = 1000

/** Nothing is read or written until it is asked for. */
export function openPluginData(rowId: string): PluginData {
  const root = join(resolveDshHome(), 'plugin-data', rowId)
  const valuesIn = (...path: string[]): ValueFolder => new ValueFolder(join(root, ...path), join(root, '.lock'))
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
    async saveFile(name, bytes) {
      const folder = join(root, 'results', hash('sha256', bytes).slice(0, 16))
      const path = join(folder, safeFileName(name))
      await mkdir(folder, { recursive: true, mode: 0o700 })
      await writeFile(path, bytes, { mode: 0o600 })
      return path
    },
  }
}

/** One key for every path that leads to the folder. */
function workspaceKey(workspace: string): string {
  return hash('sha256', existsSync(workspace) ? realpathSync.native(workspace) : resolve(workspace)).slice(0, 16)
}

/** The name may come from a server or from the model. */
function safeFileName(name: string): string {
  const plain = win32.basename(name).replace(/[^\p{L}\p{N}._-]+/gu, '_')
  return plain.replace(/^\.*$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, 'file').slice(-80)
}
