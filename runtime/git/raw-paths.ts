// Reads files and git's listings by their raw names, which need not be UTF-8.
import { isUtf8 } from 'node:buffer'
import { type Stats, lstatSync } from 'node:fs'
import { type Name, bytesOf, pathOf } from './names.ts'
import { splitRecords } from './parse/records.ts'
import type { Git } from './run/git.ts'

/** One line of `git diff --raw`. */
export interface RawChange {
  readonly path: Name
  /** Where a renamed file was. */
  readonly oldPath: Name
  readonly status: string
  readonly oldMode: string
  readonly oldHash: string
  readonly newHash: string
}

export const SUBMODULE_MODE = '160000'

export function isText(path: Name): boolean {
  return isUtf8(bytesOf(path))
}

/** In the quotes that git takes on standard input, which carry any byte. */
export function quoted(path: Name): string {
  return `"${path.replace(/[^ -~]|["\\]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)}"`
}

export function rawEntryAt(root: string, path: Name): Stats | undefined {
  try {
    return lstatSync(pathOf(root, path), { throwIfNoEntry: false })
  } catch {
    // A file where the path needs a folder, or a name that the file system cannot hold.
    return undefined
  }
}

export function rawRecords(onRecord: (record: Name) => void): { onStdout: (chunk: Buffer) => void } {
  return { onStdout: splitRecords('\0', onRecord, undefined, 'latin1') }
}

/** Splits a record of `ls-files --stage` or `ls-tree` into the words before the tab, and the path. */
export function fieldsAndPath(record: string): [fields: string[], path: Name] {
  const tab = record.indexOf('\t')
  return [record.slice(0, tab).split(' '), record.slice(tab + 1)]
}

/** Runs a diff command, such as `diff`, with these arguments. */
export async function rawChanges(git: Git, command: string, args: readonly string[]): Promise<RawChange[]> {
  const changes: RawChange[] = []
  let records: string[] = []
  const readRecord = (record: string): void => {
    records.push(record)
    const [header = '', oldPath = ''] = records
    const [oldMode = '', , oldHash = '', newHash = '', [status = ''] = ''] = header.slice(1).split(' ')
    if (records.length < (status === 'R' ? 3 : 2)) return
    changes.push({ path: record, oldPath, status, oldMode, oldHash, newHash })
    records = []
  }
  await git.read([command, '--raw', '-z', '--no-abbrev', '--no-renames', ...args], rawRecords(readRecord))
  return changes
}

/** The hash that each of the plain files among these would get if it were staged. */
export async function hashesOnDisk(git: Git, paths: readonly Name[], root = git.root): Promise<Map<Name, string>> {
  const files = paths.filter((path) => rawEntryAt(root, path)?.isFile())
  const hashes = new Map<Name, string>()
  if (files.length === 0) return hashes
  await git.read(['-C', root, 'hash-object', '--stdin-paths'], {
    stdin: files.map((path) => `${quoted(path)}\n`).join(''),
    onStdout: splitRecords('\n', (hash) => hashes.set(files[hashes.size] ?? '', hash)),
  })
  return hashes
}
