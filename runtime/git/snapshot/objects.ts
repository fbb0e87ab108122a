// Copies git objects into the store and back, so that they outlive `git gc`.
import { createHash } from 'node:crypto'
import { appendFileSync, existsSync, rmSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import type { Repository } from '../run/repository.ts'
import { recordsOf } from './names.ts'
import { type RunGit, runOnObjects } from './runner.ts'
import { FOR_OWNER, type SnapshotStore } from './store.ts'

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

/** Saves objects as one pack, and returns its name in the store. Undefined says that it would not fit. */
export async function savePack(
  run: RunGit,
  repository: Repository,
  ids: ReadonlySet<string>,
  store: SnapshotStore,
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
    await runOnObjects(run, repository, ['pack-objects', '--stdout', '-q'], {
      stdin: [...ids, ''].join('\n'),
      onStdout,
    })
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
