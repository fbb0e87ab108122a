import { type Name, readable } from './names.ts'
import { literal } from './paths.ts'
import { type RawChange, fieldsAndPath, hashesOnDisk, isText, rawChanges, rawRecords } from './raw-paths.ts'
import type { Git } from './run/git.ts'

/** The files whose stashed changes have not reached the working tree, the index, or a conflict that was resolved. */
export async function onlyInStash(git: Git, stash: string): Promise<string[]> {
  const changes = await rawChanges(git, 'diff', [`${stash}^`, stash, '--'])
  const untracked: Pick<RawChange, 'path' | 'newHash' | 'status'>[] = []
  const readUntracked = (record: string): void => {
    const [[, , newHash = ''], path] = fieldsAndPath(record)
    untracked.push({ path, newHash, status: '?' })
  }
  // It has a third parent only if it took untracked files.
  await git.tryRead(['ls-tree', '-r', '-z', `${stash}^3`], rawRecords(readUntracked))
  const changed = new Set(changes.map(({ path }) => path))
  const staged = await rawChanges(git, 'diff', ['--diff-filter=d', `${stash}^`, `${stash}^2`, '--'])
  const onlyStaged = staged.flatMap((change) => (changed.has(change.path) ? [] : { ...change, status: '?' }))
  const stashed = [...changes, ...onlyStaged, ...untracked]
  const index = await readIndex(git, new Set(stashed.map(({ path }) => path)))
  const onDisk = await hashesOnDisk(
    git,
    stashed.map(({ path }) => path),
  )

  const missing: string[] = []
  for (const { path, status, newHash } of stashed) {
    const isPresent =
      status === 'D'
        ? !onDisk.has(path) || index.resolvedPaths.has(path)
        : onDisk.get(path) === newHash || index.hashes.get(path) === newHash || index.resolvedHashes.has(newHash)
    const isMerged = async (): Promise<boolean> =>
      status === 'M' && !index.unmerged.has(path) && (await wasMergedIn(git, stash, path))
    if (!isPresent && !(await isMerged())) missing.push(readable(path))
  }
  return missing
}

interface Index {
  readonly hashes: Map<Name, string>
  readonly unmerged: Set<Name>
  /** Git remembers the sides of each resolved conflict until the next checkout, merge or reset. */
  readonly resolvedPaths: Set<Name>
  readonly resolvedHashes: Set<string>
}

async function readIndex(git: Git, paths: ReadonlySet<Name>): Promise<Index> {
  const index: Index = { hashes: new Map(), unmerged: new Set(), resolvedPaths: new Set(), resolvedHashes: new Set() }
  const readEntry = (record: string): void => {
    const [[tag, , hash = '', stage], path] = fieldsAndPath(record)
    if (tag === 'U') {
      index.resolvedPaths.add(path)
      if (stage === '3') index.resolvedHashes.add(hash)
    } else if (stage !== '0') index.unmerged.add(path)
    else if (paths.has(path)) index.hashes.set(path, hash)
  }
  await git.read(['ls-files', '-z', '-t', '--stage', '--resolve-undo'], rawRecords(readEntry))
  return index
}

/** Whether the file has the stash's changes among others: then they could be taken out again. */
async function wasMergedIn(git: Git, stash: string, path: Name): Promise<boolean> {
  if (!isText(path)) return false
  const patch = await git.tryRead([
    'diff-tree',
    '--patch',
    '--unified=1',
    `${stash}^`,
    stash,
    '--',
    literal(readable(path)),
  ])
  const isWhole = patch.exitCode === 0 && patch.stdoutBytes === patch.bytes.stdout.length
  const check = ['apply', '--reverse', '--check', '--whitespace=nowarn', '--no-ignore-whitespace']
  return isWhole && (await git.tryRead(check, { stdin: patch.bytes.stdout })).exitCode === 0
}
