import { shorten } from '../../core/text.ts'
import type { GitConfig } from '../config.ts'
import type { Blame } from '../operations/blame.ts'
import type { Log, LogArgs } from '../operations/log.ts'
import type { BlameCommit } from '../parse/blame.ts'
import { budgetOf, fitting, lines, pathText } from './text.ts'

const MAX_SUMMARY_CHARS = 300

function commitText(id: string, { date, authorName, subject }: BlameCommit): string {
  const text = `${id} ${date.slice(0, 10)} ${authorName}: ${subject}`
  return shorten(text, MAX_SUMMARY_CHARS)
}

export function renderLog({ commits, truncated }: Log, { skip = 0 }: LogArgs, config: GitConfig): string {
  if (commits.length === 0) return 'No commits.'
  const items = commits.map((commit) => commitText(commit.shortHash, commit))
  const count = fitting(items, budgetOf(config))
  return lines(
    ...items.slice(0, count),
    (truncated || count < items.length) && `[More commits follow. Pass skip ${skip + count}.]`,
  )
}

/** Each run of lines stands under its commit, which is described only the first time. */
export function renderBlame(blame: Blame, _args: unknown, config: GitConfig): string {
  if (blame.binary) return `${pathText(blame.path)} is a binary file, which has no lines to blame.`
  if (blame.totalLines === 0) return `${pathText(blame.path)} is empty.`
  const undescribed = new Map(blame.commits.map((commit) => [commit.hash, commit]))
  const headingOf = (hash: string): string => {
    const commit = undescribed.get(hash)
    undescribed.delete(hash)
    if (/^0+$/.test(hash)) return 'Not committed yet'
    return commit ? commitText(hash.slice(0, 10), commit) : hash.slice(0, 10)
  }
  const items = blame.lines.map(({ line, hash, text }, index) =>
    lines(hash !== blame.lines[index - 1]?.hash && headingOf(hash), ` ${line}\t${text}`),
  )
  const count = Math.max(fitting(items, budgetOf(config)), 1)
  const next = (blame.lines[0]?.line ?? 1) + count
  return lines(
    ...items.slice(0, count),
    count < blame.totalLines && `[${blame.totalLines - count} more lines not shown. Pass startLine ${next}.]`,
  )
}
