import type { GitConfig } from '../config.ts'
import type { Diff, DiffArgs } from '../operations/diff.ts'
import type { FileAtRevision, ShowArgs, Shown } from '../operations/show.ts'
import { changesText, cutNote, totalsText } from './changes.ts'
import { nextStepIn, shallowNote } from './state.ts'
import { budgetOf, counted, lines, pathText, startOf } from './text.ts'

const PATCH_HINT = 'Set patch to see the lines.'

export function renderDiff(diff: Diff, args: DiffArgs, config: GitConfig): string {
  const { cached, rev, path } = args
  const scope = cached ? 'staged changes' : rev ? 'changes' : 'unstaged changes'
  const subject = `${scope}${rev ? ` against ${diff.base}` : ''}${path ? ` in ${pathText(path)}` : ''}`
  const state = diff.inProgress && nextStepIn(diff.inProgress)
  if (diff.totalFiles === 0) {
    const elsewhere = !cached && !rev && 'Set cached for staged changes; git_status lists untracked files.'
    return lines(`No ${subject}.`, elsewhere, state)
  }
  return lines(
    `${totalsText(diff)} (${subject})`,
    state,
    changesText(diff, args, budgetOf(config)),
    !args.patch && PATCH_HINT,
  )
}

export function renderShow(shown: Shown, args: ShowArgs, config: GitConfig): string {
  const budget = budgetOf(config)
  if (shown.file) return fileText(shown, shown.file, args.offset ?? 0, budget)
  const message = [shown.subject, shown.body].filter(Boolean).join('\n\n')
  const start = startOf(message, budget / 3)
  const header = lines(
    `commit ${shown.hash}`,
    `${shown.authorName} <${shown.authorEmail}> ${shown.date}`,
    parentsText(shown),
    start,
    (shown.messageCut || start !== message) && `[Message cut. The shell has it all: git show -s ${shown.shortHash}]`,
  )
  return lines(
    `${header}\n`,
    shown.shallow &&
      shallowNote("this commit's parents are missing, so every file shows as added. These are not its real changes"),
    `${totalsText(shown)}${args.path ? ` in ${pathText(args.path)}` : ''}`,
    changesText(shown, args, budget - Buffer.byteLength(header)),
    !args.patch && shown.totalFiles > 0 && PATCH_HINT,
  )
}

function parentsText({ parents = [], stash }: Shown): string | undefined {
  const names = parents.map((hash) => hash.slice(0, 10))
  if (stash)
    return `A stash made on ${names[0]}${names.length > 2 ? ', with untracked files, which show as added' : ''}.`
  return names.length > 1 ? `A merge of the parents ${names.join(', ')}. The changes are against the first.` : undefined
}

function fileText({ shortHash, truncated }: Shown, file: FileAtRevision, offset: number, budget: number): string {
  const { content = '', totalLines = 0 } = file
  const name = `${pathText(file.path)} at ${shortHash}`
  if (file.binary) return `${name} is a binary file of ${counted(file.bytes, 'byte')}.`
  const text = startOf(content, budget)
  return lines(
    `${name}, ${counted(totalLines, 'line')}${offset ? `, from line ${offset + 1}` : ''}:`,
    text.replace(/\n$/, ''),
    (truncated || text !== content) && cutNote(text, offset, totalLines, ''),
  )
}
