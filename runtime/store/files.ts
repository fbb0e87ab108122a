import { closeSync, fsyncSync, mkdirSync, openSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { decodeText } from '../core/decode.ts'
import { renamePatientlySync } from '../core/rename.ts'

export function readText(file: string): string {
  const { text, fault } = decodeText(readFileSync(file))
  if (fault) throw new Error(`it ${fault}. Save it as UTF-8.`)
  return text
}

/** A folder that is not there is empty. Any other failure throws, because it may hide records. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).toSorted()
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return []
    throw error
  }
}

export function makeFolder(folder: string): void {
  mkdirSync(folder, { recursive: true, mode: 0o700 })
}

/** Readers see the old content or the new, and the new is on disk on return. The caller holds the store's lock. */
export function writeAtomically(file: string, content: string | Uint8Array): void {
  makeFolder(dirname(file))
  // One name for every write, so that killed writers leave at most one behind.
  const pending = join(dirname(file), '.pending')
  writeFileSync(pending, content, { mode: 0o600, flush: true })
  moveDurably(pending, file)
}

export function moveDurably(from: string, to: string): void {
  makeFolder(dirname(to))
  renamePatientlySync(from, to)
  // Windows cannot open a folder, and its renames are journalled.
  if (process.platform === 'win32') return
  const folder = openSync(dirname(to), 'r')
  try {
    fsyncSync(folder)
  } finally {
    closeSync(folder)
  }
}

/** For a listing that the caller can do without. */
export function orNone<Item>(read: () => Item[]): Item[] {
  try {
    return read()
  } catch {
    return []
  }
}
