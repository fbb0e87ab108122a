import type { PolicyConfig } from '../gate/policy.ts'
import type { SnapshotConfig } from './snapshot/store.ts'

/** The config that every git tool has. The `git` kind declares it. */
export interface GitConfig extends PolicyConfig, SnapshotConfig {
  readonly workDir: string
  readonly gitPath: string
  readonly timeoutMs: number
  readonly maxOutputBytes: number
}

/** The most entries in any list of a result. */
export const MAX_ITEMS = 1000

/** The most patch or file text in a result. The text for the model is cut further, to `maxOutputBytes`. */
export const MAX_VALUE_BYTES: number = 512 * 1024
