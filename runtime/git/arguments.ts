import { shorten } from '../core/text.ts'
import { invalidArgument } from './run/failure.ts'

/** What `git check-ref-format` refuses, and a start that would make a name an option or a forced refspec. */
const NOT_IN_NAMES = /^[-+./]|^@?$|[^!-~\u0080-\uffff]|[~^:?*[\\]|\.\.|@\{|\/[/.]|\.lock(\/|$)|[/.]$/

const REMOTE_ADDRESS = /^((https?|ssh|git|file):\/\/[^-]|\w[\w.-]*@\w[\w.-]*:|\.{0,2}\/|\.{1,2}$|[A-Za-z]:[/\\])/

function quoted(value: string): string {
  return JSON.stringify(shorten(value, 200))
}

/** A revision or a range, which git cannot take for an option. Put `--` after it, so that it is no path either. */
export function revisions(value: string, parameter: string): string {
  const rev = value.trim()
  if (rev && !/^-|\p{Cc}/u.test(rev)) return rev
  throw invalidArgument(
    `${parameter} ${quoted(value)} is not a revision: it is empty, starts with a dash or has a control character.`,
    'Give a branch, a tag or a hash.',
  )
}

export function isRange(rev: string): boolean {
  return /^\^|\.\.|\^[@!-]/.test(rev.replace(/\{[^{}]*\}/g, ''))
}

/** Like `revisions`, for where only one makes sense. */
export function oneRevision(value: string, parameter: string): string {
  const rev = revisions(value, parameter)
  if (!isRange(rev)) return rev
  throw invalidArgument(
    `${parameter} ${quoted(value)} is a range, and one commit is needed.`,
    'git_log and git_diff take ranges.',
  )
}

/** The name of a branch or a tag, which git cannot take for an option, a refspec or a pattern. */
export function refName(value: string, parameter: string): string {
  const name = value.trim()
  if (!NOT_IN_NAMES.test(name)) return name
  throw invalidArgument(
    `${parameter} ${quoted(value)} is not a valid name.`,
    'Give one plain name such as fix/login: no option, refspec, pattern or space.',
  )
}

/** The name of a remote, or its address. */
export function remoteName(value: string): string {
  const remote = value.trim()
  if (!NOT_IN_NAMES.test(remote) || (REMOTE_ADDRESS.test(remote) && !/\p{Cc}/u.test(remote))) return remote
  throw invalidArgument(`remote ${quoted(value)} is neither a name nor a URL.`, 'git_remote lists the names.')
}

export function atLeast(least: number, value: number, parameter: string): number {
  // Git reads counts into a C int.
  if (value >= least) return Math.min(value, 1_000_000_000)
  throw invalidArgument(`${parameter} is ${value}.`, `It must be ${least} or more.`)
}

/** For a parameter that only some actions need. */
export function required(value: string | undefined, parameter: string, purpose: string): string {
  if (value?.trim()) return value
  throw invalidArgument(`${parameter} is missing or empty.`, `It is needed ${purpose}.`)
}

/** For parameters that mean nothing beside some others. `where` is as in "with abort". */
export function refuseUnused(values: Readonly<Record<string, unknown>>, where: string): void {
  const given = Object.keys(values).filter((name) => [values[name]].flat().some(Boolean))
  if (given.length > 0) throw invalidArgument(`${given.join(' and ')} cannot be used ${where}.`, 'Leave that out.')
}

/** The options whose value is true. */
export function flags(options: Readonly<Record<string, unknown>>): string[] {
  return Object.keys(options).filter((option) => options[option])
}
