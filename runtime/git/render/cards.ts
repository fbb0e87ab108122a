import type { ToolResult, ToolResultView } from '@deepseek-ai/dsh-tools'
import { type Json, isRecord } from '../../host/schema.ts'
import type { Changes } from '../parse/patch.ts'
import { sharePatches, totalsText } from './changes.ts'

/** A card is stored with the session, so it is bounded too. */
const CARD_BYTES = 64_000

type Hunk = { path: string; oldText: string | null; newText: string }

/** One entry per hunk, as the host's edit tool gives them. */
export function diffCardData(changes: Changes): Json {
  const { patches, rest } = sharePatches(changes.files, CARD_BYTES)
  const diffs = patches.flatMap(({ file, text }) => hunksOf(file.path, text))
  const isPartial =
    changes.truncated || rest.length > 0 || patches.some(({ file, text }) => text !== (file.patch ?? ''))
  return { title: `${totalsText(changes)}${isPartial ? ' (shown in part)' : ''}`, diffs }
}

export function diffCard(_args: unknown, { isError, meta }: ToolResult): ToolResultView | undefined {
  if (isError || !isRecord(meta) || !Array.isArray(meta.diffs) || meta.diffs.length === 0) return undefined
  return { card: 'diff', title: String(meta.title), diffs: meta.diffs as Hunk[] }
}

function hunksOf(path: string, patch: string): Hunk[] {
  return patch
    .split(/\n(?=@@ |diff --git )/)
    .filter((part) => part.startsWith('@@ '))
    .map((hunk) => {
      const side = (mark: string): string[] =>
        hunk.split('\n').flatMap((line) => (line[0] === mark || line[0] === ' ' ? line.slice(1) : []))
      const before = side('-')
      return { path, oldText: before.length > 0 ? before.join('\n') : null, newText: side('+').join('\n') }
    })
}
