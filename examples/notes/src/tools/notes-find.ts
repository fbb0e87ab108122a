import type { Call, NotesFindArgs, NotesFindResult } from '../types.ts'

export function run({ text }: NotesFindArgs, { state: database }: Call): NotesFindResult {
  const query = database.prepare('SELECT id, text FROM notes WHERE instr(lower(text), lower(?)) ORDER BY id DESC')
  return query.all(text) as NotesFindResult
}
