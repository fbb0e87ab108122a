// Git's names of files and refs are bytes, which need not be UTF-8. Code that must find the very file holds them as one character per byte.
import { relative, sep } from 'node:path'
import { isWithin } from '../core/paths.ts'

/** A name in that form. A file's starts from its checkout's root and has forward slashes. */
export type Name = string

const MOST_SHOWN = 10

export function bytesOf(name: Name): Buffer {
  return Buffer.from(name, 'latin1')
}

export function nameOf(text: string): Name {
  return Buffer.from(text).toString('latin1')
}

export function readable(name: Name): string {
  return bytesOf(name).toString()
}

export function pathOf(root: string, name: Name): Buffer {
  return Buffer.concat([Buffer.from(root + sep), bytesOf(name)])
}

/** The name of an absolute path under `root`. It is empty for the root itself, and undefined for a path outside. */
export function nameIn(root: string, path: string): Name | undefined {
  return isWithin(root, path) ? nameOf(relative(root, path).replaceAll(sep, '/')) : undefined
}

/** Whether `name` is `folder` or lies in it. */
export function isUnder(folder: Name, name: Name): boolean {
  return folder === '' || name === folder || name.startsWith(`${folder}/`)
}

/** The folders that lead to a name, outermost first. */
export function parentsOf(name: Name): Name[] {
  const parents: Name[] = []
  for (let end = name.indexOf('/'); end !== -1; end = name.indexOf('/', end + 1)) parents.push(name.slice(0, end))
  return parents
}

/** The records of git's output, each of which ends in `end`. */
export function recordsOf(output: Buffer, end: '\0' | '\n'): Name[] {
  return output.toString('latin1').split(end).slice(0, -1)
}

/** The first few, and how many are left. A line break in one stays visible, so that it cannot pose as more text. */
export function someOf(items: readonly string[], total: number = items.length): string {
  const shown = items.slice(0, MOST_SHOWN).map((item) => (/\p{Cc}/u.test(item) ? JSON.stringify(item) : item))
  return total > MOST_SHOWN ? `${shown.join(', ')} and ${total - MOST_SHOWN} more` : shown.join(', ')
}
