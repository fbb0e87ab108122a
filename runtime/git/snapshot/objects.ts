// Copies git objects into the store and back, so that they outlive `git gc`.
import { createHash } from 'node:crypto'
import { appendFileSync, existsSync, readFileSync, rmSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { inflateSync } from 'node:zlib'
import { recordsOf } from '../names.ts'
import type { Repository } from '../run/repository.ts'
import { type RunGit, runOnObjects } from '../run/runner.ts'
import { FOR_OWNER, MEGABYTE, type SnapshotStore } from './store.ts'

/** The objects that `tips` hold and `others` do not. */
export async function objectsOnlyIn(
  run: RunGit,
  repository: Repository,
  tips: Iterable<string>,
  others: ReadonlySet<string>,
): Promise<Set<string>> {
  const own = [...tips].filter((id) => !others.has(id))
  if (own.length === 0) return new Set()
  const stdin = [...own, ...[...others].map((id) => `^${id}`), ''].join('\n')
  const args = ['rev-list', '--objects', '--no-object-names', '--ignore-missing', '--missing=allow-any', '--stdin']
  return new Set(recordsOf(await runOnObjects(run, repository, args, { stdin }), '\n'))
}

export async function missingAmong(
  run: RunGit,
  repository: Repository,
  ids: ReadonlySet<string>,
): Promise<Set<string>> {
  if (ids.size === 0) return new Set()
  // A partial clone would otherwise download each in turn.
  const options = { stdin: [...ids, ''].join('\n'), env: { GIT_NO_LAZY_FETCH: '1' } }
  const answers = await runOnObjects(run, repository, ['cat-file', '--batch-check'], options)
  return new Set(answers.toString().match(/^\w+(?= missing$)/gm))
}

/** The parents of a commit that has a file of its own, as a new one has. None for any other object. */
export function looseParents({ commonDir }: Repository, id: string): string[] {
  try {
    const file = readFileSync(join(commonDir, 'objects', id.slice(0, 2), id.slice(2)))
    const text = inflateSync(file, { maxOutputLength: MEGABYTE }).toString('latin1')
    return /^commit \d+\0tree \w+\n((?:parent \w+\n)*)/.exec(text)?.[1]?.match(/\w{40,}/g) ?? []
  } catch {
    return []
  }
}

/**
 * Saves objects as one pack, and returns its name in the store. Undefined says that it would not fit.
 * With `upTo`, it also takes all that they lead to and those do not.
 */
export async function savePack(
  run: RunGit,
  repository: Repository,
  ids: ReadonlySet<string>,
  store: SnapshotStore,
  upTo?: ReadonlySet<string>,
): Promise<string | undefined> {
  const [draft, hash] = [store.draft(), createHash('sha1')]
  let size = 0
  const onStdout = (chunk: Buffer): void => {
    size += chunk.length
    if (size > store.maxBytes) throw new RangeError('The pack is larger than the store.')
    hash.update(chunk)
    appendFileSync(draft, chunk, FOR_OWNER)
  }
  try {
    const excluded = [...(upTo ?? [])].map((id) => `^${id}`)
    const args = ['pack-objects', '--stdout', '-q', ...(upTo ? ['--revs', '--missing=allow-any'] : [])]
    await runOnObjects(run, repository, args, { stdin: [...ids, ...excluded, ''].join('\n'), onStdout })
    const name = `${hash.digest('hex')}.pack`
    store.keep(draft, name, size)
    return name
  } catch (error) {
    if (size > store.maxBytes) return undefined
    throw error
  } finally {
    rmSync(draft, { force: true })
  }
}

export async function loadPacks(
  run: RunGit,
  repository: Repository,
  packs: Iterable<string>,
  store: SnapshotStore,
): Promise<void> {
  for (const path of [...packs].map((pack) => store.pathOf(pack)).filter((file) => existsSync(file))) {
    await runOnObjects(run, repository, ['unpack-objects', '-q'], { stdin: await readFile(path) })
  }
}

/** Whether the repository has these objects and all that they lead to. */
export async function hasObjects(run: RunGit, repository: Repository, ids: ReadonlySet<string>): Promise<boolean> {
  if (ids.size === 0) return true
  const args = ['rev-list', '--objects', '--quiet', '--stdin', '--not', '--all']
  return runOnObjects(run, repository, args, { stdin: [...ids, ''].join('\n') }).then(
    () => true,
    () => false,
  )
}
