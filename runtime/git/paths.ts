import type { Stats } from 'node:fs'
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { isWithin } from '../core/paths.ts'
import { refuseInsideSubmodule } from './inside-submodule.ts'
import { nameOf } from './names.ts'
import { rawEntryAt } from './raw-paths.ts'
import { invalidArgument } from './run/failure.ts'
import type { Git } from './run/git.ts'
import { realPath } from './run/repository.ts'

const GLOB_CHARACTER = /[*?[\\]/
/** A command line on Windows holds 32,767 characters, and the sandbox and git's options need some of them. */
const BATCH_CHARACTERS = 24_000

/** What is at a path, without following a link. */
export function entryAt(root: string, path: string): Stats | undefined {
  return rawEntryAt(root, nameOf(path))
}

/** A path as git knows it: from the root, with forward slashes, and `.` for the root itself. */
export function repositoryPath(git: Git, given: string): string {
  if (!given || given.includes('\0'))
    throw invalidArgument('A path is empty or has a NUL character.', 'Give a file, a folder or a glob.')
  let path = resolve(baseOf(git, given), given)
  if (!isWithin(git.root, path)) path = join(realPath(dirname(path)), basename(path))
  if (!isWithin(git.root, path)) path = realPath(path)
  if (!isWithin(git.root, path))
    throw invalidArgument(`${given} is outside the repository ${git.root}.`, 'For another repository, pass repoDir.')
  return relative(git.root, path).replaceAll(sep, '/') || '.'
}

/** Results list paths from the root, and an agent in a subfolder also writes them from there. The better fit wins. */
function baseOf({ root, folder }: Git, given: string): string {
  if (folder === root || isAbsolute(given) || /^\.\.?(\/|$)/.test(given)) return folder
  const segments = given.split('/')
  const depthIn = (base: string): number =>
    segments.findLastIndex((_, index) => entryAt(base, segments.slice(0, index + 1).join('/')))
  const [inRoot, inFolder] = [depthIn(root), depthIn(folder)]
  if (inRoot === segments.length - 1 && inFolder === inRoot) {
    const remedy = `Write ./${given} for the first, or ${relative(folder, join(root, given))} for the second.`
    throw invalidArgument(`${given} exists both in ${folder} and in the repository's root.`, remedy)
  }
  return inFolder > inRoot || (inFolder === inRoot && /[*?]/.test(given)) ? folder : root
}

/** Whether the working tree leaves it open that this is a glob. It may still name a deleted file. */
export function mayBeGlob(git: Git, path: string): boolean {
  return GLOB_CHARACTER.test(path) && !entryAt(git.root, path)
}

export function literal(path: string): string {
  return path === '.' ? path : `:(literal)${path}`
}

/** As in git, `*` also crosses folders. Where `**` is used, it does not. */
export function glob(pattern: string): string {
  return `:(${pattern.includes('**') ? 'glob' : 'top'})${pattern}`
}

/** Those of the paths that name something in the index or in HEAD. */
export async function tracked(git: Git, paths: readonly string[]): Promise<Set<string>> {
  const found = new Set<string>()
  const note = (file: string): void => {
    for (let path = file; path !== '.' && !found.has(path); path = dirname(path)) found.add(path)
  }
  for (const batch of batches(paths.map(literal))) {
    // Before the first commit there is no HEAD.
    await git
      .readRecords(['ls-files', '-z', '--with-tree=HEAD', '--', ...batch], note)
      .catch(() => git.readRecords(['ls-files', '-z', '--', ...batch], note))
  }
  return new Set(paths.filter((path) => found.has(path)))
}

/** Pathspecs for a model's paths: literal when one names a file or folder, and a glob otherwise. */
export async function pathspecs(git: Git, given: readonly string[]): Promise<string[]> {
  const paths = given.map((path) => repositoryPath(git, path))
  const onePerFolder = new Map(paths.map((path) => [dirname(path), path]))
  for (const path of onePerFolder.values()) await refuseInsideSubmodule(git, path)
  const undecided = new Set(paths.filter((path) => mayBeGlob(git, path)))
  const deleted = await tracked(git, [...undecided])
  return paths.map((path) => (undecided.has(path) && !deleted.has(path) ? glob(path) : literal(path)))
}

/** Groups small enough for one command line. */
export function batches(pathspecList: readonly string[]): string[][] {
  const groups: string[][] = []
  let room = 0
  for (const pathspec of pathspecList) {
    // With its quotes and a space.
    const length = pathspec.length + 3
    if (length > room) {
      groups.push([])
      room = BATCH_CHARACTERS
    }
    groups.at(-1)?.push(pathspec)
    room -= length
  }
  return groups
}

/** The options and input that give a command any number of pathspecs. */
export function pathspecInput(pathspecList: readonly string[]): { options: string[]; stdin?: string } {
  return pathspecList.length <= 20 && batches(pathspecList).length <= 1
    ? { options: ['--', ...pathspecList] }
    : { options: ['--pathspec-from-file=-', '--pathspec-file-nul'], stdin: pathspecList.join('\0') }
}
