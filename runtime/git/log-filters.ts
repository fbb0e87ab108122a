import { invalidArgument } from './run/failure.ts'

export interface LogFilters {
  author?: string
  grep?: string
  search?: string
  since?: string
  until?: string
}

const RELATIVE_TIME = /^(\d{1,4}|last)[ .](second|minute|hour|day|week|month|year)s?([ .]ago)?$/
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[t ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?) ?(z|[-+]\d\d:?\d\d)?)?$/

/** The options that choose commits by their header alone, so that git never looks at the files of the others. */
export function headerFilters({ author, grep, since, until }: LogFilters): string[] {
  return [
    author && `--author=${anyCase(author, 'author')}`,
    grep && `--grep=${anyCase(grep, 'grep')}`,
    (author || grep) && '--extended-regexp',
    since && timeOption('since', since),
    until && timeOption('until', until),
  ].flatMap((option) => option || [])
}

export function contentFilters({ search }: LogFilters): string[] {
  return search ? ['--no-textconv', `-S${search}`] : []
}

/** A pattern for a plain text in either letter case. Git's own option for that would apply to `search` too. */
function anyCase(text: string, parameter: string): string {
  if (/[\r\n]/.test(text)) throw invalidArgument(`${parameter} has a line break.`, 'Give text from one line.')
  return text
    .replace(/[\\^$.|?*+()[{]/g, '\\$&')
    .replace(
      /\p{Cased}/gu,
      (letter) => `(${[...new Set([letter, letter.toLowerCase(), letter.toUpperCase()])].join('|')})`,
    )
}

/** Git reads a date that it does not understand as now, and a plain day as that day at the present hour. */
function timeOption(parameter: 'since' | 'until', given: string): string {
  const text = given.trim().toLowerCase()
  if (RELATIVE_TIME.test(text)) return `--${parameter}=${text}`
  const [, day, time, zone = ''] = ISO_TIME.exec(dayNamed(text) ?? text) ?? []
  const milliseconds = Date.parse(
    `${day}T${time ?? (parameter === 'since' ? '00:00' : '23:59:59')}${zone.toUpperCase()}`,
  )
  if (Number.isNaN(milliseconds)) {
    const remedy = 'Write it as 2025-03-31, 2025-03-31T14:00, yesterday or "2 weeks ago".'
    throw invalidArgument(`${parameter} ${JSON.stringify(given)} is not a date.`, remedy)
  }
  return `--${parameter === 'since' ? 'max' : 'min'}-age=${Math.max(Math.floor(milliseconds / 1000), 0)}`
}

function dayNamed(word: string): string | undefined {
  const daysAgo = ['today', 'yesterday'].indexOf(word)
  if (daysAgo === -1) return undefined
  const now = new Date()
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo)).toISOString().slice(0, 10)
}
