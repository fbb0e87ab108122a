// What a plugin keeps between calls and restarts. runtime/store implements it.
import type { Json } from './schema.ts'

/** JSON values by key. A write is on disk when it resolves, and is safe against other dsh processes. */
export interface StoredValues {
  get<Value = Json>(key: string): Value | undefined
  keys(): string[]
  set(key: string, value: unknown): Promise<void>
  /** Reads and writes in one step, so that no other write comes between. Returning undefined deletes the key. */
  update<Value = Json>(key: string, change: (value: Value | undefined) => Value | undefined): Promise<Value | undefined>
  delete(key: string): Promise<void>
}

export interface Store {
  /** Shared by every workspace and profile. */
  readonly global: StoredValues
  /** Those of the calling agent's workspace. */
  readonly workspace: StoredValues
  /** A folder for files that the plugin manages itself, such as a database. */
  readonly folder: string
}

/** All that one plugin keeps in dsh's home. */
export interface PluginData {
  storeFor(workspace: string): Store
  /** What was saved on its settings page. */
  readonly settings: StoredValues
  /** Calls back when another process changes the settings. Returns what stops it. */
  watchSettings(onChange: () => void): () => void
  /** Keeps a file of a result, and returns its path. */
  saveFile(name: string, bytes: Uint8Array): Promise<string>
}
