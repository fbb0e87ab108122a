// A repository's refs, HEAD and stashes. They are read from git's files where those are plain, because every call
// needs them twice, and each process that the host starts costs a tenth of a large repository's status.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Name, nameOf, pathOf, readable, recordsOf } from '../names.ts'
import { type Repository, readLine } from '../run/repository.ts'
import type { RunGit } from '../run/runner.ts'
import type { Head, Stash } from './change.ts'
import { paced } from './pace.ts'
import { filesIn } from './tree.ts'

const HASH = /^[\da-f]{40,}/gm
/** The files in which an open operation holds commits. */
const HOLDERS = ['MERGE_HEAD', 'MERGE_AUTOSTASH', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'rebase-merge/autostash']

export interface Refs {
  /** Without symbolic refs and the stash. A reftable also has those of an open cherry-pick or revert. */
  readonly refs: ReadonlyMap<Name, string>
  readonly head: Head
  readonly stashes: readonly Stash[]
  /** Commits that an open operation holds. */
  readonly held: readonly string[]
}

interface Listed {
  readonly refs: Map<Name, string>
  /** A ref's name or a commit's hash. */
  readonly head: string
  /** `<hash> <message>`, oldest first. */
  readonly stashes: readonly Name[]
}

export function usesReftable({ commonDir }: Repository): boolean {
  return existsSync(join(commonDir, 'reftable'))
}

export async function readRefs(run: RunGit, repository: Repository): Promise<Refs> {
  const { root, gitDir } = repository
  const { refs, head, stashes } = await (usesReftable(repository) ? askGit(run, root) : readFiles(repository))
  const stashOf = (line: string): Stash => ({ id: line.split(' ', 1)[0] ?? '', message: line.replace(/^\w+ /, '') })
  const branch = head.startsWith('refs/') ? nameOf(head) : null
  return {
    refs,
    head: { branch, commit: branch ? (refs.get(branch) ?? null) : head },
    stashes: refs.delete('refs/stash') ? stashes.map(readable).map(stashOf) : [],
    held: HOLDERS.flatMap((file) => readLine(join(gitDir, file))?.match(HASH) ?? []),
  }
}

async function readFiles({ gitDir, commonDir }: Repository): Promise<Listed> {
  const textOf = (name: Name): string => {
    const path = pathOf(commonDir, name)
    return existsSync(path) ? readFileSync(path, 'latin1') : ''
  }
  // Loose refs come first, so that one which is being packed meanwhile is met in one place or the other.
  const loose = new Map<Name, string | undefined>()
  await paced(
    filesIn(commonDir, 'refs'),
    (name) => name.endsWith('.lock') || loose.set(name, textOf(name).match(HASH)?.[0]),
  )
  const refs = new Map<Name, string>()
  for (const [, id = '', name = ''] of textOf('packed-refs').matchAll(/^([\da-f]{40,}) (.*)$/gm)) refs.set(name, id)
  for (const [name, id] of loose) if (id) refs.set(name, id)
  const entries = textOf('logs/refs/stash').matchAll(/^\w+ (\w+) [^\t\n]*\t?(.*)$/gm)
  const stashes = [...entries].map(([, id, message]) => `${id} ${message}`)
  return { refs, stashes, head: readLine(join(gitDir, 'HEAD'))?.replace(/^ref: /, '') ?? '' }
}

async function askGit(run: RunGit, root: string): Promise<Listed> {
  const lines = async (...args: string[]): Promise<Name[]> => recordsOf(await run(root, args, { mayFail: true }), '\n')
  const refs = new Map<Name, string>()
  for (const line of recordsOf(
    await run(root, ['for-each-ref', '--include-root-refs', '--format=%(objectname) %(refname) %(symref)']),
    '\n',
  )) {
    const [id = '', name = '', target] = line.split(' ')
    if (!target && /^refs\/|^(CHERRY_PICK|REVERT)_HEAD$/.test(name)) refs.set(name, id)
  }
  const [branch] = await lines('symbolic-ref', '--quiet', 'HEAD')
  const [head = ''] = branch ? [readable(branch)] : await lines('rev-parse', 'HEAD')
  const stashes = refs.has('refs/stash')
    ? await lines('log', '--walk-reflogs', '--format=%H %gs', 'refs/stash', '--')
    : []
  return { refs, head, stashes: stashes.toReversed() }
}

/** Every object that these refs hold directly. An open operation does not count, since `git gc` ignores it. */
export function tipsOf({ refs, head, stashes }: Refs): Set<string> {
  return new Set([...refs.values(), ...(head.commit ? [head.commit] : []), ...stashes.map(({ id }) => id)])
}
