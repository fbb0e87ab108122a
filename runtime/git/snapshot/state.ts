// What git says of a checkout: its status, its refs and the operation that is open in it.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { type Repository, readLine } from '../run/repository.ts'
import type { Head, Stash } from './change.ts'
import { type Name, nameIn, nameOf, readable, recordsOf } from './names.ts'
import type { RunGit } from './runner.ts'
import type { Tree } from './tree.ts'

export const UNTRACKED = '??'
export const IGNORED = '!!'
export const INTENT_TO_ADD = ' A'

/** Submodules are left out, because each is read as a checkout of its own. */
const STATUS = ['status', '--porcelain=v1', '-z', '--no-renames', '--untracked-files=all', '--ignore-submodules=all']

/** What git keeps of an open merge, rebase, cherry-pick or bisect, and a worktree's settings. */
const STATE_FILES =
  /^(MERGE_(HEAD|MSG|MODE|AUTOSTASH)|(CHERRY_PICK|REVERT|REBASE)_HEAD|SQUASH_MSG|BISECT_\w+|rebase-(merge|apply)|sequencer|config\.worktree)$/
/** Those of them that hold the hash of a commit. */
const HOLDERS = ['MERGE_HEAD', 'MERGE_AUTOSTASH', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge/autostash']

export interface Refs {
  readonly refs: ReadonlyMap<Name, string>
  readonly head: Head
  readonly stashes: readonly Stash[]
  /** Commits that an open operation holds. */
  readonly held: readonly string[]
}

function isBare({ root, gitDir }: Repository): boolean {
  return root === gitDir
}

export function exists(repository: Repository): boolean {
  return (
    existsSync(join(repository.gitDir, 'HEAD')) && (isBare(repository) || existsSync(join(repository.root, '.git')))
  )
}

/** Git's two status letters, by name. An ignored folder and a nested repository are one entry each. */
export async function readStatus(
  run: RunGit,
  repository: Repository,
  withIgnored: boolean,
): Promise<Map<Name, string>> {
  const status = new Map<Name, string>()
  if (isBare(repository)) return status
  const output = await run(repository.root, withIgnored ? [...STATUS, '--ignored=matching'] : STATUS)
  for (const record of recordsOf(output, '\0')) status.set(record.slice(3).replace(/\/$/, ''), record.slice(0, 2))
  return status
}

export async function readRefs(run: RunGit, repository: Repository): Promise<Refs> {
  const { root, gitDir } = repository
  const refs = new Map<Name, string>()
  const output = await run(root, ['for-each-ref', '--format=%(objectname) %(refname) %(symref)'])
  for (const line of recordsOf(output, '\n')) {
    const [id = '', name = '', target] = line.split(' ')
    if (!target) refs.set(name, id)
  }
  const stashes = refs.delete('refs/stash') ? await readStashes(run, root) : []
  const held = HOLDERS.flatMap((file) => readLine(join(gitDir, file))?.match(/^[\da-f]{40,}/gm) ?? [])
  return { refs, head: await readHead(run, repository, refs), stashes, held }
}

async function readStashes(run: RunGit, root: string): Promise<Stash[]> {
  const output = await run(root, ['log', '--walk-reflogs', '--format=%H %gs', 'refs/stash', '--'])
  const stashOf = (line: string): Stash => ({ id: line.split(' ', 1)[0] ?? '', message: line.replace(/^\w+ /, '') })
  return recordsOf(output, '\n').map(readable).map(stashOf).toReversed()
}

async function readHead(run: RunGit, { root, gitDir }: Repository, refs: Refs['refs']): Promise<Head> {
  const ask = async (...args: string[]): Promise<string> => (await run(root, args, { mayFail: true })).toString().trim()
  let target = readLine(join(gitDir, 'HEAD'))?.replace(/^ref: /, '') ?? ''
  // With reftable, the file is only a placeholder.
  if (target === 'refs/heads/.invalid')
    target = (await ask('symbolic-ref', '-q', 'HEAD')) || (await ask('rev-parse', 'HEAD'))
  if (!target.startsWith('refs/')) return { branch: null, commit: target }
  return { branch: nameOf(target), commit: refs.get(nameOf(target)) ?? null }
}

/** Every object that these refs hold directly. */
export function tipsOf({ refs, head, stashes, held }: Refs): Set<string> {
  return new Set([...refs.values(), ...(head.commit ? [head.commit] : []), ...stashes.map(({ id }) => id), ...held])
}

/** The files of the config and of any open operation. `tree` is that of the common git folder. */
export function stateFiles(tree: Tree, { gitDir }: Repository): Name[] {
  const own = nameIn(tree.root, gitDir)
  const present = own !== undefined && existsSync(gitDir) ? readdirSync(gitDir) : []
  const ownNames = [...present.filter((name) => STATE_FILES.test(name)), 'info/sparse-checkout']
  const names = ['config', ...ownNames.map((name) => (own ? `${own}/${name}` : name))]
  return names.flatMap((name) => [...tree.filesAt(name)])
}
