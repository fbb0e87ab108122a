import { hash } from 'node:crypto'
import { type ParsedRecord, parseRecord } from './record.ts'

/** One record, sound or damaged. */
export interface StoredEntry extends ParsedRecord {
  /** The file's name without `.json`. It is the tool's name, unless the record is damaged. */
  readonly name: string
  readonly location: 'global' | 'workspace'
  /** The real path of the workspace, for that location. */
  readonly workspace?: string
  /** Where it is read from. */
  readonly file: string
  /** Changes whenever the record does, by any hand. */
  readonly revision: string
}

type Place = Pick<StoredEntry, 'name' | 'workspace' | 'file'>

/** `read` gives the record's text, and may throw. */
export function readEntry({ name, workspace, file }: Place, read: () => string): StoredEntry {
  let text = ''
  let parsed: ParsedRecord
  try {
    text = read()
    parsed = parseRecord(JSON.parse(text))
    if (!parsed.error && parsed.tool.name !== name) {
      const error = `The record is named ${JSON.stringify(parsed.tool.name)} but filed as "${name}". Give it a valid name that no other tool has.`
      parsed = { ...parsed, error }
    }
  } catch (error) {
    // The whole text stands in for the code, so that what is left of it can be copied out in the editor.
    const { tool } = parseRecord({ name, code: text })
    parsed = { tool, error: `${file} cannot be read: ${(error as Error).message}` }
  }
  const location = workspace === undefined ? 'global' : 'workspace'
  return { name, location, workspace, file, revision: hash('sha256', text).slice(0, 16), ...parsed }
}
