import { hash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { isRecord } from '../../runtime/core/schema.ts'
import { jsonText, readText } from '../files.ts'
import type { Change, Plan } from './plan.ts'

/** What the kit last wrote in a folder, by digest. It tells a hand edit from a file that is only out of date. */
export const LEDGER = '.emitted.json'

/** Editors and git change line endings and byte order marks by themselves, so neither is an edit. */
export function digest(text: string): string {
  return hash('sha256', text.replace(/^\uFEFF/, '').replace(/\r+\n/g, '\n')).slice(0, 16)
}

function digestOnDisk(path: string): string | undefined {
  return existsSync(path) ? digest(readFileSync(path, 'utf8')) : undefined
}

export function readLedger(dir: string): Record<string, unknown> {
  try {
    const ledger: unknown = JSON.parse(readText(join(dir, LEDGER)) ?? '{}')
    return isRecord(ledger) ? ledger : {}
  } catch {
    // As after a merge conflict. Without it every difference counts as a hand edit, which loses nothing.
    return {}
  }
}

/** The change that gives a file this content, if it needs one. */
export function writeChange(root: string, path: string, content: string): Change[] {
  const current = digestOnDisk(join(root, path))
  return current === digest(content)
    ? []
    : [{ action: current === undefined ? 'create' : 'update', path, content, replaces: current }]
}

/**
 * Plans for `folder` to hold exactly these files of the kit's. Hand edits stay unless `force` is set.
 * `parts` has the digests of what the kit wrote into a file that it shares with the author, as `<file>#<key>`.
 */
export function planOwnedFiles(
  root: string,
  folder: string,
  files: Readonly<Record<string, string>>,
  force: boolean,
  parts: Readonly<Record<string, unknown>> = {},
  ledger: Readonly<Record<string, unknown>> = readLedger(join(root, folder)),
): Plan {
  const names = [...new Set([...Object.keys(files), ...Object.keys(ledger)])].filter(
    (name) => !/(^|[/\\])\.\.([/\\]|$)/.test(name) && !name.includes('#'),
  )
  const nextLedger: Record<string, unknown> = { ...parts }
  const changes: Change[] = []
  const keptEdits: string[] = []
  for (const name of names.toSorted()) {
    const path = posix.join(folder, name)
    const content = files[name]
    const wanted = content === undefined ? undefined : digest(content)
    const current = digestOnDisk(join(root, path))
    nextLedger[name] = wanted
    if (current === wanted) continue
    if (current !== undefined && current !== ledger[name] && !force) {
      keptEdits.push(path)
      nextLedger[name] = ledger[name]
    } else if (content === undefined) {
      changes.push({ action: 'remove', path })
    } else {
      changes.push({ action: current ? 'update' : 'create', path, content, replaces: current })
    }
  }
  return { changes: [...changes, ...writeChange(root, posix.join(folder, LEDGER), jsonText(nextLedger))], keptEdits }
}
