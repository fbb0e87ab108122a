import { type Json, isRecord } from '../../core/schema.ts'
import type { ShownResult } from '../../core/tool.ts'
import type { Changes } from '../parse/patch.ts'
import { sharePatches, totalsText } from './changes.ts'

/** A card is stored with the session, so it is bounded too. */
const CARD_BYTES = 64_000

type Hunk = { path: string; oldText: string | null; newText: string }
type DiffCard = { card: 'diff'; title: string; diffs: Hunk[] }

/** One entry per run of changed lines. The card would show and count context as removed and added. */
export function diffCardData(changes: Changes): Json {
  const { patches, rest } = sharePatches(changes.files, CARD_BYTES)
  const diffs = patches.flatMap(({ file, text }) => hunksOf(file.path, text))
  const isPartial =
    changes.truncated || rest.length > 0 || patches.some(({ file, text }) => text !== (file.patch ?? ''))
  return { title: `${totalsText(changes)}${isPartial ? ' (shown in part)' : ''}`, diffs }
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
