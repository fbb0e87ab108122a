import { shorten } from '../../core/text.ts'
import type { GitConfig } from '../config.ts'
import type { Blame } from '../operations/blame.ts'
import type { Log, LogArgs } from '../operations/log.ts'
import type { BlameCommit } from '../parse/blame.ts'
import type { Commit } from '../parse/commits.ts'
import { shallowNote } from './state.ts'
import { budgetOf, fitting, lines, pathText } from './text.ts'

const MAX_SUMMARY_CHARS = 300

function commitText(id: string, { date, authorName, subject }: BlameCommit): string {
  const text = `${id} ${date.slice(0, 10)} ${authorName}: ${subject}`
  return shorten(text, MAX_SUMMARY_CHARS)
}

export function renderLog({ commits, truncated, shallow }: Log, args: LogArgs, config: GitConfig): string {
  const items = commits.map(logLine)
  const count = fitting(items, budgetOf(config))
  return lines(
    ...items.slice(0, count),
    items.length === 0 && noCommitsText(args),
    (truncated || count < items.length) && `[More commits follow. Pass skip ${(args.skip ?? 0) + count}.]`,
    shallow && shallowNote('older commits are missing, and the oldest one here seems to add every file'),
  )
}

function logLine(commit: Commit): string {
  const { shortHash, reflog, path, oldPath } = commit
  if (reflog)
    return shorten(
      `${shortHash} ${reflog.endsWith(commit.subject) ? reflog : `${reflog} (${commit.subject})`}`,
      MAX_SUMMARY_CHARS,
    )
  const names = [path && `as ${pathText(path)}`, oldPath && `from ${pathText(oldPath)}`].filter(Boolean)
  return `${commitText(shortHash, commit)}${names.length > 0 ? ` [${names.join(', ')}]` : ''}`
}

function noCommitsText({ author, grep, search, since, until }: LogArgs): string {
  if (author || grep || search) return 'No commits match. Filters are plain text, not patterns.'
  return since || until ? 'No commits in that time.' : 'No commits.'
}

/** Each run of lines stands under its commit, which is described only the first time. */
export function renderBlame(blame: Blame, _args: unknown, config: GitConfig): string {
  if (blame.binary) return `${pathText(blame.path)} is a binary file, which has no lines to blame.`
  if (blame.totalLines === 0) return `${pathText(blame.path)} is empty.`
  const undescribed = new Map(blame.commits.map((commit) => [commit.hash, commit]))
  const shallowEnds = new Set(blame.commits.flatMap(({ hash, shallow }) => (shallow ? hash : [])))
  const headingOf = (hash: string): string => {
    const commit = undescribed.get(hash)
    undescribed.delete(hash)
    if (/^0+$/.test(hash)) return 'Not committed yet'
    const id = `${hash.slice(0, 10)}${shallowEnds.has(hash) ? ' or older' : ''}`
    return commit ? commitText(id, commit) : id
  }
  const items = blame.lines.map(({ line, hash, text }, index) =>
    lines(hash !== blame.lines[index - 1]?.hash && headingOf(hash), ` ${line}\t${text}`),
  )
  const count = Math.max(fitting(items, budgetOf(config)), 1)
  const next = (blame.lines[0]?.line ?? 1) + count
  return lines(
    ...items.slice(0, count),
    count < blame.totalLines && `[${blame.totalLines - count} more lines not shown. Pass startLine ${next}.]`,
    shallowEnds.size > 0 && shallowNote('lines marked "or older" may come from any earlier commit and author'),
  )
}
