// Finds what a command puts in danger beyond the files that every snapshot saves.
import { existsSync, readdirSync } from 'node:fs'
import { dirname, join, resolve, sep } from 'node:path'
import { isWithin } from '../../core/paths.ts'
import { isKnown } from '../../gate/shell/text.ts'
import { type Repository, readLine, realPath, repositoryAt } from '../run/repository.ts'
import type { Baseline } from './baseline.ts'
import { type Name, isUnder, nameIn, parentsOf, readable, recordsOf } from './names.ts'
import type { Reach } from './reach.ts'
import type { RunGit } from './runner.ts'
import { IGNORED } from './state.ts'

const MOST_REVISIONS = 50
const ADDED_NAMES = ['--name-only', '-z', '--no-renames']

/** The files and folders that the command may discard, of those that are not saved yet. */
export function discarded({ repository: { root }, skipped, status }: Baseline, reach: Reach): Name[] {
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

/** What stands where the command's revisions have files. Git overwrites an ignored file without a word. */
export async function inTheWay(run: RunGit, baseline: Baseline, { revisions = [] }: Reach): Promise<Name[]> {
  const { repository, skipped, tree } = baseline
  if (revisions.length === 0 || skipped.size === 0) return []
  const holdsSkipped = new Set([...skipped.keys()].flatMap(parentsOf))
  const names = new Set<Name>()
  for (const commit of await commitsNamed(run, baseline, revisions)) {
    const args = ['diff-index', '--cached', ...ADDED_NAMES, '--diff-filter=D', commit, '--']
    for (const name of recordsOf(await run(repository.root, args), '\0')) {
      const obstacle = parentsOf(name).find((parent) => tree.fileStat(parent)) ?? name
      if (baseline.isInSkipped(obstacle) || holdsSkipped.has(obstacle)) names.add(obstacle)
    }
  }
  return [...names]
}

async function commitsNamed(run: RunGit, baseline: Baseline, words: readonly string[]): Promise<Set<string>> {
  const { refs, head } = baseline.refs
  const remoteBranches = [...refs.keys()].filter((ref) => ref.startsWith('refs/remotes/')).map(readable)
  const branches = [...refs.keys()].filter((ref) => ref.startsWith('refs/heads/')).map(readable)
  const revisions = (words.every(isKnown) ? words : [...words, ...branches])
    .filter((word) => word !== '' && isKnown(word) && !/[\n:]/.test(word))
    .slice(0, MOST_REVISIONS)
    .flatMap((word) => (word === '-' ? '@{-1}' : word.split(/\.{2,3}/)))
    // `git checkout x` and `git pull origin x` may both mean origin/x.
    .flatMap((word) => [word, ...remoteBranches.filter((ref) => ref.endsWith(`/${word}`))])
  // Git gives up at a branch with no upstream, so such words are asked about last.
  const mayBeFatal = (revision: string): number => Number(revision.includes('@{')) + Number(revision.includes('@{u'))
  const lines = revisions.toSorted((a, b) => mayBeFatal(a) - mayBeFatal(b)).map((word) => `${word}^{commit}\n`)
  const options = { stdin: lines.join(''), mayFail: true }
  const output = await run(baseline.repository.root, ['cat-file', '--batch-check=%(objectname)'], options)
  const commits = new Set(recordsOf(output, '\n').filter((line) => /^[\da-f]+$/.test(line)))
  // HEAD has a file that the index lacks only after a staged deletion.
  if (![...baseline.status.values()].some((letters) => /^[D?]/.test(letters))) commits.delete(head.commit ?? '')
  return commits
}

/** The linked worktrees that a word may name. As for git, the end of a path will do. */
export function worktreesNamed({ commonDir }: Repository, folder: string, word: string): Repository[] {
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
