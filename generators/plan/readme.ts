// An emitted README may hold paragraphs that the author added. They stay where they are, through every sync.
import { join } from 'node:path'
import { readText } from '../files.ts'
import { digest, writeChange } from './owned-files.ts'
import type { Plan } from './plan.ts'

export const README = 'README.md'
/** In the ledger: a short digest of each block that the kit last wrote. */
const BLOCKS = `${README}#blocks`

/** The author's text, and the position among the kit's blocks of the one that follows it. */
interface Addition {
  readonly text: string
  readonly before: number
}

/** `entries` are the README's for the next ledger. A change to the kit's own text is a hand edit, as in any emitted file. */
export function planReadme(
  root: string,
  folder: string,
  emitted: string,
  ledger: Readonly<Record<string, unknown>>,
  force: boolean,
): { plan: Plan; entries: Record<string, unknown> } {
  const path = `${folder}/${README}`
  const current = readText(join(root, path))
  const blocks = blocksOf(emitted)
  const marks = blocks.map(markOf)
  const entries = { [BLOCKS]: marks.join(' ') }
  const write = (text: string): { plan: Plan; entries: typeof entries } => ({
    plan: { changes: writeChange(root, path, text), keptEdits: [] },
    entries,
  })
  if (current === undefined || digest(current) === ledger[README]) return write(emitted)

  const lastMarks = String(ledger[BLOCKS] ?? entries[BLOCKS]).split(' ')
  const additions = additionsIn(current, lastMarks)
  if (additions && lastMarks.join(' ') !== entries[BLOCKS]) return write(withAdditions(blocks, additions, lastMarks))
  if (additionsIn(current, marks)) return write(current)
  if (force) return write(emitted)
  return { plan: { changes: [], keptEdits: [path] }, entries: { [README]: ledger[README], [BLOCKS]: ledger[BLOCKS] } }
}

/** Paragraphs, headings, tables and whole code blocks. */
function blocksOf(text: string): string[] {
  const blocks: string[][] = [[]]
  let fence: string | undefined
  for (const line of text.trimEnd().split(/\r*\n/)) {
    const ticks = /^`{3,}/.exec(line)?.[0]
    if (fence === undefined) fence = ticks
    else if (ticks?.startsWith(fence) && line.trim() === ticks) fence = undefined
    if (fence === undefined && line.trim() === '') blocks.push([])
    else blocks.at(-1)?.push(line)
  }
  return blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'))
}

function markOf(block: string): string {
  return digest(block).slice(0, 6)
}

/** Undefined unless every one of the marked blocks is there, in order. */
function additionsIn(text: string, marks: readonly string[]): Addition[] | undefined {
  const additions: Addition[] = []
  let found = 0
  for (const block of blocksOf(text)) {
    // The author may have begun on the line after one of the kit's blocks.
    const lines = block.split('\n')
    const kitsLines =
      lines.findLastIndex((_line, last) => markOf(lines.slice(0, last + 1).join('\n')) === marks[found]) + 1
    if (kitsLines > 0) found++
    if (kitsLines < lines.length) additions.push({ text: lines.slice(kitsLines).join('\n'), before: found })
  }
  return found === marks.length ? additions : undefined
}

/** Each goes before the first block after it that is still there, and that cannot be mistaken for another. */
function withAdditions(
  blocks: readonly string[],
  additions: readonly Addition[],
  lastMarks: readonly string[],
): string {
  const marks = blocks.map(markOf)
  const isOnce = (mark: string, among: readonly string[]): boolean =>
    among.filter((other) => other === mark).length === 1
  const anchorOf = ({ before }: Addition): string | undefined =>
    lastMarks.slice(before).find((mark) => isOnce(mark, marks) && isOnce(mark, lastMarks))
  const byAnchor = Map.groupBy(additions, anchorOf)
  const textsBefore = (mark: string | undefined): string[] => byAnchor.get(mark)?.map(({ text }) => text) ?? []
  return `${[...blocks.flatMap((block, index) => [...textsBefore(marks[index]), block]), ...textsBefore(undefined)].join('\n\n')}\n`
}
