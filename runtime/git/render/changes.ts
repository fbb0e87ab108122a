import type { ChangeArgs } from '../changes.ts'
import { countNewlines, fairShare } from '../parse/excerpt.ts'
import type { FileChange } from '../parse/patch-header.ts'
import type { Changes } from '../parse/patch.ts'
import { entryText } from './status.ts'
import { counted, lines, listText, pathText, sizeOf, startOf } from './text.ts'

/** A shorter start of a patch would show little but its header. */
const LEAST_PATCH_BYTES = 1000
const CUT_NOTE_BYTES = 130

export function totalsText({ totalFiles, totalInsertions, totalDeletions }: Changes): string {
  return `${counted(totalFiles, 'file')}, +${totalInsertions} -${totalDeletions}`
}

export function changesText({ files, totalFiles }: Changes, args: ChangeArgs, budget: number): string {
  if (!args.patch) return listText(files.map(fileText), totalFiles, budget, 'Pass path, a folder or glob.')
  const { patches, rest } = sharePatches(files, budget)
  const shown = patches.map(({ file, text }) => patchText(file, text, args.offset ?? 0))
  const missing = totalFiles - patches.length
  return lines(
    ...shown,
    missing > 0 && `[No patch shown for ${counted(missing, 'file')}. Pass path, a file, folder or glob.]`,
    missing > 0 && listText(rest.map(fileText), missing, budget - sizeOf(shown), 'Pass path.'),
  )
}

/** As many patches as get a useful share, the longest cut first. The other files keep room for their names. */
export function sharePatches(
  files: readonly FileChange[],
  budget: number,
): { patches: { file: FileChange; text: string }[]; rest: FileChange[] } {
  const noteSize = (file: FileChange): number => CUT_NOTE_BYTES + 2 * Buffer.byteLength(file.path)
  const sizeWithNote = (file: FileChange): number =>
    Buffer.byteLength(file.patch ?? '') + (file.patchCut || file.status === 'unmerged' ? noteSize(file) : 0)
  const least = (file: FileChange): number => Math.min(sizeWithNote(file), LEAST_PATCH_BYTES + noteSize(file))
  const allFit = files.reduce((sum, file) => sum + least(file), 0) <= budget
  const room = allFit ? budget : budget - Math.min(sizeOf(files.map(fileText)), budget / 2)

  let left = room
  const count = files.findIndex((file, index) => (left -= least(file)) < 0 && index > 0)
  const chosen = count === -1 ? files : files.slice(0, count)
  const share = fairShare(chosen.map(sizeWithNote), room)
  const patches = chosen.map((file) => {
    const { patch = '' } = file
    return { file, text: sizeWithNote(file) <= share ? patch : startOf(patch, share - noteSize(file)) }
  })
  return { patches, rest: files.slice(chosen.length) }
}

/** The note that follows the start of a longer text. */
export function cutNote(shown: string, offset: number, totalLines: number, how: string): string {
  const wholeLines = countNewlines(shown)
  // A line that is too long for one page is passed over, or paging would never end.
  const next = offset + Math.max(wholeLines, 1)
  const place = wholeLines === 0 ? `inside line ${next}` : `after line ${next}`
  return `[Cut ${place} of ${totalLines}.${next < totalLines ? ` For more, pass ${how}offset ${next}.` : ''}]`
}

function patchText(file: FileChange, text: string, offset: number): string {
  const { patch, patchLines = 0 } = file
  const isCut = file.patchCut || text.length < (patch?.length ?? 0)
  const how = `path ${JSON.stringify(file.path)} (+${file.insertions} -${file.deletions}) and `
  return lines(
    (file.status === 'unmerged' || !text) && fileText(file),
    patch === '' && !isCut && `[The patch of ${pathText(file.path)} has only ${counted(patchLines, 'line')}.]`,
    text.replace(/\n$/, ''),
    isCut && cutNote(text, offset, patchLines, how),
  )
}

function fileText(file: FileChange): string {
  const mode = file.newMode ? ` (mode ${file.oldMode} to ${file.newMode})` : ''
  return `${entryText(file)} ${file.binary ? '(binary)' : `+${file.insertions} -${file.deletions}`}${mode}`
}
