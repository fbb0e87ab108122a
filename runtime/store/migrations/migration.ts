import type { StoredEntry } from '../entry.ts'

/** Brings what an earlier plugin stored for one location into today's layout. */
export interface Migration {
  isDue(): boolean
  /** The tools that it has yet to bring in, so that reading needs no write. */
  pending?(): readonly StoredEntry[]
  /** Runs under the store's lock, and is safe to repeat after a crash. */
  run(): void
}
