import type { ChangeArgs } from '../changes.ts'
import { countNewlines, fairShare } from '../parse/excerpt.ts'
import type { FileChange } from '../parse/patch-header.ts'
import type { Changes } from '../parse/patch.ts'
import { entryText } from './status.ts'
import { counted, fitting, lines, listText, pathText, sizeOf, startOf } from './text.ts'

/** A shorter start of a patch would show little but its header. */
const LEAST_PATCH_BYTES = 1000
const CUT_NOTE_BYTES = 130
const NAMES_BYTES = 3000

export function totalsText({ totalFiles, totalInsertions, totalDeletions }: Changes): string {
  return `${counted(totalFiles, 'file')}, +${totalInsertions} -${totalDeletions}`
}

export function changesText({ files, totalFiles }: Changes, args: ChangeArgs, budget: number): string {
  const { skip = 0 } = args
  if (files.length === 0) return totalFiles > 0 ? `[skip ${skip} is past the last file.]` : ''
  if (!args.patch) {
    const items = files.map(fileText)
    return listText(items, totalFiles - skip, budget, `Pass skip ${skip + fitting(items, budget)}.`)
  }
  const { patches, rest } = sharePatches(files, budget)
  const shown = patches.map(({ file, text }) => patchText(file, text, args))
  const next = skip + patches.length
  const missing = totalFiles - next
  return lines(
    ...shown,
    missing > 0 && `[No patch shown for ${counted(missing, 'file')}. Pass skip ${next} for the next, or path.]`,
    missing > 0 &&
      listText(
        rest.map(fileText),
        missing,
        Math.min(budget - sizeOf(shown), NAMES_BYTES),
        'Leave out patch to list them.',
      ),
  )
}

/**
 * When every file can have a useful share, the longest patches are cut. Otherwise more pages are needed anyway, so
 * this one holds whole patches where it can, and the names of the next files.
 */
function sharePatches(
  files: readonly FileChange[],
  budget: number,
): { patches: { file: FileChange; text: string }[]; rest: FileChange[] } {
  const noteSize = (file: FileChange): number => CUT_NOTE_BYTES + 2 * Buffer.byteLength(file.path)
  const sizeWithNote = (file: FileChange): number =>
    Buffer.byteLength(file.patch ?? '') + (file.patchCut || file.status === 'unmerged' ? noteSize(file) : 0)
  const countThatFit = (space: number, most: number): number => {
    let left = space
    const stop = files.findIndex((file, index) => {
      left -= Math.min(sizeWithNote(file), most + noteSize(file))
      return index > 0 && (left < 0 || (file.patchCut && !file.patch))
    })
    return stop === -1 ? files.length : stop
  }
  const allFit = countThatFit(budget, LEAST_PATCH_BYTES) === files.length
  const room = allFit ? budget : budget - Math.min(NAMES_BYTES, budget / 4)
  const chosen = allFit ? files : files.slice(0, countThatFit(room, room))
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

function patchText(file: FileChange, text: string, { offset = 0, skip }: ChangeArgs): string {
  const { patch, patchLines = 0 } = file
  const isCut = file.patchCut || text.length < (patch?.length ?? 0)
  const how = `path ${JSON.stringify(file.path)} (+${file.insertions} -${file.deletions})${skip ? ', no skip' : ''} and `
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
