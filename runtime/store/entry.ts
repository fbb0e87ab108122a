import { hash } from 'node:crypto'
import { jsonrepair } from 'jsonrepair'
import { messageOf } from '../core/errors.ts'
import { type Damage, misfiled, unreadable } from './damage.ts'
import { type ParsedRecord, type ToolRecord, parseRecord } from './record.ts'

/** One tool, sound or damaged. */
export interface StoredEntry extends ParsedRecord {
  /** The file's name without `.json`. It is the tool's name, unless the record is damaged. */
  readonly name: string
  /** The record's, or for one written by hand the id that its first change will store. */
  readonly id: string
  readonly location: 'global' | 'workspace'
  /** The real path of the workspace, for that location. */
  readonly workspace?: string
  /** Where it is read from. */
  readonly file: string
}

export type Place = Pick<StoredEntry, 'name' | 'workspace' | 'file'>

/** `read` gives the record's text, and may throw. */
export function readEntry(place: Place, read: () => string): StoredEntry {
  const parsed = readRecord(place, read)
  const isMisfiled = !parsed.error && parsed.tool.name !== place.name
  return entryOf(place, isMisfiled ? { ...parsed, ...misfiled(parsed.tool.name, place.name) } : parsed)
}

/** Stands for a file or folder that may hide tools, so that the user hears of it. */
export function damagedEntry(place: Place, damage: Damage): StoredEntry {
  return entryOf(place, { tool: salvage(place.name, ''), ...damage })
}

/** The same for a record that need not have the name of its place, such as an earlier version. */
export function readRecord({ name, file }: Place, read: () => string): ParsedRecord {
  let text = ''
  try {
    text = read()
    return parseRecord(JSON.parse(text))
  } catch (error) {
    return { tool: salvage(name, text), ...unreadable(file, messageOf(error)) }
  }
}

function entryOf(place: Place, parsed: ParsedRecord): StoredEntry {
  const id = parsed.tool.id ?? hash('sha256', `${place.file}/${place.name}`).slice(0, 16)
  return { ...place, id, location: place.workspace === undefined ? 'global' : 'workspace', ...parsed }
}

/** The fields of a text that is nearly JSON. If no code is among them, the whole text stands in for it, to copy from. */
function salvage(name: string, text: string): ToolRecord {
  let repaired: unknown
  try {
    repaired = JSON.parse(jsonrepair(text))
  } catch {
    repaired = { enabled: !/"enabled"\s*:\s*false/i.test(text) }
  }
  const { tool } = parseRecord(repaired)
  return { ...tool, name, code: tool.code || text }
}
