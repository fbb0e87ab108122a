import { resolve } from 'node:path'
import { DatabaseSync } from 'node:sqlite'
import type { Host, PluginConfig } from './types.ts'

// Every tool gets this as `call.state`. It has Symbol.dispose, so it is closed when the plugin unloads.
export function setup(config: PluginConfig, host: Host): DatabaseSync {
  const database = new DatabaseSync(resolve(host.store.folder, config.file), { timeout: 2000 })
  database.exec('CREATE TABLE IF NOT EXISTS notes (id INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL)')
  return database
}
