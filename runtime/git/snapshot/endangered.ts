// Finds what a command puts in danger beyond the files that every snapshot saves.
import { existsSync, readdirSync } from 'node:fs'
import { dirname, join, posix, resolve, sep } from 'node:path'
import { isWithin } from '../../core/paths.ts'
import { isKnown } from '../../gate/shell/text.ts'
import { type Name, isUnder, nameIn } from '../names.ts'
import { type Repository, readLine, realPath, repositoryAt } from '../run/repository.ts'
import type { Baseline } from './baseline.ts'
import type { Reach } from './reach.ts'
import { IGNORED } from './state.ts'

/** The files and folders that the command may discard, of those that are not saved yet. */
export function discarded({ repository: { root }, copies: { skipped }, status }: Baseline, reach: Reach): Name[] {
  const { sparesRoot, folder, followsCheckout } = reach
  const discards = new Set(reach.discards)
  if (discards.size === 0 || skipped.size === 0) return []
  // Once an edit to .gitignore is gone, what it ignored is merely untracked.
  const mayUnignore =
    followsCheckout && [...status].some(([name, letters]) => name.endsWith('.gitignore') && letters !== IGNORED)
  if (mayUnignore && discards.has('untracked')) discards.add('ignored')
  const scopes = (reach.within ?? [root])
    .map(realPath)
    .flatMap((path) => nameIn(root, path) ?? (isWithin(path, root) ? '' : []))
  return [...skipped].flatMap(([name, kind]) => {
    if (!discards.has(kind) || (sparesRoot && !name.includes('/') && isWithin(root, folder))) return []
    return scopes.some((scope) => isUnder(scope, name)) ? [name] : scopes.filter((scope) => isUnder(name, scope))
  })
}

/** The files that the command writes by name. */
export function overwritten({ repository: { root }, tree }: Baseline, { overwrites = [] }: Reach): Name[] {
  return overwrites.flatMap((path) => nameIn(root, realPath(path)) || []).filter((name) => !tree.isFolder(name))
}

/** Where these commands may have moved what was at a name. */
export function movedNames({ repository: { root } }: Baseline, reaches: readonly Reach[], name: Name): Name[] {
  return reaches.flatMap(({ moves = [] }) => {
    const sources = moves.flatMap((path) => nameIn(root, path) ?? [])
    const target = sources.pop() ?? ''
    return sources
      .filter((source) => isUnder(source, name))
      .flatMap((source) =>
        [target, posix.join(target, posix.basename(source))].map((to) => to + name.slice(source.length)),
      )
  })
}

/** The linked worktrees that a word may name. As for git, the end of a path will do. */
export function worktreesNamed({ commonDir }: Repository, folder: string, word: string | undefined): Repository[] {
  if (word === undefined) return []
  const list = join(commonDir, 'worktrees')
  const isNamed = (root: string): boolean =>
    !isKnown(word) || root === realPath(resolve(folder, word)) || root.endsWith(sep + join(word))
  return (existsSync(list) ? readdirSync(list) : [])
    .flatMap((name) => {
      const dotGit = readLine(join(list, name, 'gitdir'))
      return dotGit ? realPath(dirname(resolve(list, name, dotGit))) : []
    })
    .filter(isNamed)
    .flatMap((root) => repositoryAt(root) ?? [])
}
