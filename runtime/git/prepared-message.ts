import { join } from 'node:path'
import { type Repository, readLine } from './run/repository.ts'

/** The comments that git appends for an editor. Other lines that start with #, such as "#12 fixed", are the message's own. */
const FOR_THE_EDITOR = /^\S+ (-+ >8 -+\n[^]*|Conflicts:(\n\S+\t.*)+\s*$)/m

/** The message that git wrote for an unfinished merge, squash, revert or cherry-pick. */
export function preparedMessage({ gitDir }: Repository): string | undefined {
  const parts = ['SQUASH_MSG', 'MERGE_MSG'].map((name) => readLine(join(gitDir, name))?.replace(FOR_THE_EDITOR, ''))
  return parts.join('\n').trim() || undefined
}
