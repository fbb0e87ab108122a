import { ToolError } from '@dsh-kit/runtime/host'
import type { Call, NotesDeleteArgs } from '../types.ts'

export function run({ id }: NotesDeleteArgs, { state: database }: Call): string {
  const { changes } = database.prepare('DELETE FROM notes WHERE id = ?').run(id)
  if (changes === 0) throw new ToolError('NO_SUCH_NOTE', `There is no note ${id}.`, 'Look it up with notes_find.')
  return `Deleted note ${id}.`
}
