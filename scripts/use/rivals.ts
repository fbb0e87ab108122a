// Finds what holds a package's row id in a profile. Two rows with one id stop dsh from booting.
import { join } from 'node:path'
import { type Document, type YAMLMap, isMap, isSeq, parseDocument } from 'yaml'
import { readJson, readText } from '../../generators/files.ts'
import { KitError } from '../../generators/kit-error.ts'
import type { Package } from '../../generators/package.ts'
import { manifestIn } from '../../generators/plan/manifest.ts'

export type Row = Pick<Package, 'name' | 'rowId'>

export interface Rival {
  /** The npm name of the plugin that has the row now. */
  readonly name: string
  readonly replacedBy: Row
  /** Whether it is a dependency of the profile. One that a patch loads by its path is not. */
  readonly isInstalled: boolean
}

/** The user's own patches, from which every profile's settings come. */
export function patchFilesOf(home: string, profileDir: string): string[] {
  return [profileDir, home].map((folder) => join(folder, 'cordis.patch.yml'))
}

export function findRivals(home: string, profileDir: string, rows: readonly Row[]): Rival[] {
  const installed = Object.keys(manifestIn(profileDir).dependencies ?? {})
  const holders = [
    ...installed.flatMap((name) =>
      bundleRows(join(profileDir, 'node_modules', name)).map((row) => ({ id: row.get('id'), name })),
    ),
    ...patchFilesOf(home, profileDir).flatMap((file) =>
      insertedRows(readPatch(file)).map((row) => ({ id: row.get('id'), name: String(row.get('name')) })),
    ),
  ]
  const rivals = holders.flatMap(({ id, name }) => {
    const replacedBy = rows.find(({ rowId }) => rowId === id)
    return replacedBy && !rows.some((row) => row.name === name)
      ? [{ name, replacedBy, isInstalled: installed.includes(name) }]
      : []
  })
  return [...new Map(rivals.map((rival) => [rival.name, rival])).values()]
}

/**
 * The text of a user's patch with its settings for these rows made to reach our packages, or undefined if they do already.
 * dsh skips a row whose `name` is another package's, and an `insert` of the row would be its duplicate.
 */
export function adoptedPatch(file: string, rows: readonly Row[]): string | undefined {
  const patch = readPatch(file)
  const entries = patch.contents
  if (!isSeq(entries)) return undefined
  const before = patch.toString()
  const ownerOf = (row: YAMLMap): Row | undefined => rows.find(({ rowId }) => rowId === row.get('id'))
  entries.items = entries.items.flatMap((entry): unknown[] => {
    if (!isMap(entry)) return [entry]
    const inserted = entry.get('insert')
    if (!isSeq(inserted)) {
      if (ownerOf(entry) && entry.get('name') !== ownerOf(entry)?.name) entry.delete('name')
      return [entry]
    }
    const ours = inserted.items.filter((row) => isMap(row)).filter(ownerOf)
    inserted.items = inserted.items.filter((row) => !ours.includes(row as YAMLMap))
    for (const row of ours) row.delete('name')
    return ours.length > 0 && inserted.items.length === 0 ? ours : [entry, ...ours]
  })
  if (patch.toString() === before) return undefined
  const text = patch.toString({ lineWidth: 0 })
  return readText(file)?.includes('\r\n') ? text.replace(/\r?\n/g, '\r\n') : text
}

function bundleRows(packageDir: string): YAMLMap[] {
  const { dsh } = readJson<{ dsh?: { bundle?: { patch?: string | string[] } } }>(join(packageDir, 'package.json')) ?? {}
  return [dsh?.bundle?.patch ?? []].flat().flatMap((file) => insertedRows(readPatch(join(packageDir, file))))
}

function insertedRows({ contents }: Document): YAMLMap[] {
  const lists = isSeq(contents) ? contents.items.map((entry) => (isMap(entry) ? entry.get('insert') : undefined)) : []
  return lists.flatMap((list) => (isSeq(list) ? list.items.filter((row) => isMap(row)) : []))
}

/** As a document, which keeps comments and dsh's `!!js` values. */
function readPatch(file: string): Document {
  const patch = parseDocument(readText(file) ?? '')
  if (patch.errors[0])
    throw new KitError(`${file} is not valid YAML, so dsh cannot boot. Fix it first: ${patch.errors[0].message}`)
  return patch
}
