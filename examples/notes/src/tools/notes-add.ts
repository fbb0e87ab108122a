import type { Call, NotesAddArgs, NotesAddResult } from '../types.ts'

export function run({ text }: NotesAddArgs, { state: database }: Call): NotesAddResult {
  return Number(database.prepare('INSERT INTO notes (text) VALUES (?)').run(text).lastInsertRowid)
}
