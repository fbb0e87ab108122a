import { appendFileSync } from 'node:fs'
import { dirname } from 'node:path'
import { setTimeout as delay } from 'node:timers/promises'
import { makeFolder } from './files.ts'

const SQLITE_BUSY = 5
const PATIENCE_MS = 15_000

/**
 * Runs `work` while no other process does. SQLite is Node's only way to a lock that the system holds, and so frees
 * when its owner is killed: there is no stale lock to guess about. The file stays empty. `work` must be synchronous.
 */
export async function withLock<Result>(file: string, work: () => Result): Promise<Result> {
  const { DatabaseSync } = await import('node:sqlite')
  const deadline = performance.now() + PATIENCE_MS
  makeFolder(dirname(file))
  appendFileSync(file, '', { mode: 0o600 })
  while (performance.now() < deadline) {
    const database = new DatabaseSync(file)
    try {
      if (tryToLock(database, file)) return work()
    } finally {
      database.close()
    }
    await delay(1 + Math.random() * 8)
  }
  throw new Error(
    `Another process has held ${file} for ${PATIENCE_MS / 1000} s. Resume or end that dsh, and try again.`,
  )
}

function tryToLock(database: { exec(sql: string): void }, file: string): boolean {
  try {
    database.exec('PRAGMA journal_mode = MEMORY; BEGIN IMMEDIATE')
    return true
  } catch (cause) {
    if ((cause as { errcode?: number }).errcode === SQLITE_BUSY) return false
    throw new Error(`${file} cannot be locked (${(cause as Error).message}). It holds no data: delete it.`, { cause })
  }
}
