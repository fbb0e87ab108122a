// What git says of a checkout: its status and the operation that is open in it.
import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { type Name, nameIn, recordsOf } from '../names.ts'
import { literal } from '../paths.ts'
import type { Repository } from '../run/repository.ts'
import type { RunGit } from '../run/runner.ts'
import { readSettings } from '../run/settings.ts'
import type { Scope } from './scope.ts'
import type { Tree } from './tree.ts'

export const UNTRACKED = '??'
export const IGNORED = '!!'
export const INTENT_TO_ADD = ' A'

/** Submodules are left out, because each is read as a checkout of its own. */
const STATUS = ['status', '--porcelain=v1', '-z', '--no-renames', '--ignore-submodules=all']

export const WHOLE_STATUS: readonly string[] = ['--untracked-files=all', '--ignored=matching']

/** What git keeps of an open merge, rebase, cherry-pick or bisect, and a worktree's settings. */
const STATE_FILES =
  /^(MERGE_(HEAD|MSG|MODE|AUTOSTASH)|(CHERRY_PICK|REVERT|REBASE)_HEAD|SQUASH_MSG|BISECT_\w+|rebase-(merge|apply)|sequencer|config\.worktree)$/

const LOSSLESS_FILTER = /^lfs$|^annex$|crypt/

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
  options: readonly string[],
  pathspecs: readonly string[] = [],
): Promise<Map<Name, string>> {
  const status = new Map<Name, string>()
  if (isBare(repository)) return status
  const output = await run(repository.root, [...STATUS, ...options, '--', ...pathspecs])
  for (const record of recordsOf(output, '\0')) status.set(record.slice(3).replace(/\/$/, ''), record.slice(0, 2))
  return status
}

/** As much of the status as a scope needs. */
export async function statusOf(run: RunGit, repository: Repository, scope: Scope): Promise<Map<Name, string>> {
  if (scope.level === 'index')
    return readStatus(
      run,
      repository,
      ['--untracked-files=no'],
      scope.paths.map((path) => literal(path || '.')),
    )
  if (scope.level === 'refs') return new Map()
  return readStatus(run, repository, WHOLE_STATUS)
}

/** A filter may strip part of a file, such as a notebook's output. Git calls that file clean, and has no copy of the part. */
export async function filteredFiles(run: RunGit, repository: Repository): Promise<Name[]> {
  const filters = (await readSettings(run, repository))
    .namesIn(/^filter\.([\w-]+)\.(clean|process)$/)
    .filter((name) => !LOSSLESS_FILTER.test(name))
  if (filters.length === 0 || isBare(repository)) return []
  const pathspecs = filters.map((name) => `:(attr:filter=${name})`)
  return recordsOf(await run(repository.root, ['ls-files', '-z', '--', ...pathspecs]), '\0')
}

/** The files of the config and of any open operation. `tree` is that of the common git folder. */
export function stateFiles(tree: Tree, { gitDir }: Repository): Name[] {
  const own = nameIn(tree.root, gitDir)
  const present = own !== undefined && existsSync(gitDir) ? readdirSync(gitDir) : []
  const ownNames = [...present.filter((name) => STATE_FILES.test(name)), 'info/sparse-checkout']
  const names = ['config', ...ownNames.map((name) => (own ? `${own}/${name}` : name))]
  return names.flatMap((name) => [...tree.filesAt(name)])
}
