import { type Json, isRecord } from '../../core/schema.ts'
import type { ShownResult } from '../../core/tool.ts'
import type { ChangeArgs } from '../changes.ts'
import type { FileChange } from '../parse/patch-header.ts'
import type { Changes } from '../parse/patch.ts'
import { totalsText } from './changes.ts'

/** A card is stored with the session, so it is bounded too. */
const CARD_BYTES = 128_000

type Hunk = { path: string; oldText: string | null; newText: string }
type DiffCard = { card: 'diff'; title: string; diffs: Hunk[] }

/**
 * One entry per run of changed lines, because a card would show and count context as removed and added. A card holds
 * only lines, and the page counts them itself. So where lines are not the whole change, there is none, and the text shows.
 */
export function diffCardData(changes: Changes & { shallow?: boolean }, { offset, skip }: ChangeArgs): Json {
  const title = totalsText(changes)
  const isWhole = !changes.truncated && !changes.shallow && !offset && !skip && changes.files.every(isOnlyLines)
  const diffs = isWhole ? changes.files.flatMap(({ path, patch = '' }) => hunksOf(path, patch)) : []
  return { title, diffs: Buffer.byteLength(JSON.stringify(diffs)) <= CARD_BYTES ? diffs : [] }
}

function isOnlyLines({ status, insertions, deletions, oldPath, newMode, binary }: FileChange): boolean {
  return insertions + deletions > 0 && status !== 'unmerged' && !oldPath && !newMode && !binary
}

export function diffCard(_args: unknown, { isError, meta }: ShownResult): DiffCard | undefined {
  if (isError || !isRecord(meta) || !Array.isArray(meta.diffs) || meta.diffs.length === 0) return undefined
  return { card: 'diff', title: String(meta.title), diffs: meta.diffs as Hunk[] }
}

function hunksOf(path: string, patch: string): Hunk[] {
  const bodies = patch.split(/\n(?=@@ |diff --git )/).filter((part) => part.startsWith('@@ '))
  return bodies
    .flatMap((body) => body.split(/\n [^\n]*/))
    .flatMap((run) => {
      const side = (mark: string): string[] =>
        run.split('\n').flatMap((line) => (line[0] === mark ? line.slice(1) : []))
      const [removed, added] = [side('-'), side('+')]
      if (removed.length + added.length === 0) return []
      return { path, oldText: removed.length > 0 ? linesText(removed) : null, newText: linesText(added) }
    })
}

function linesText(texts: readonly string[]): string {
  return texts.map((text) => `${text}\n`).join('')
}
