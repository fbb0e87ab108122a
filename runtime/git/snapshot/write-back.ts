// Puts each `before` of a checkout's change in place. The caller has made sure that nothing else is there.
import { randomUUID } from 'node:crypto'
import { constants, existsSync, mkdirSync, readFileSync, readdirSync, rmSync, rmdirSync, symlinkSync } from 'node:fs'
import { chmod, copyFile } from 'node:fs/promises'
import { join } from 'node:path'
import { type Name, bytesOf, parentsOf, pathOf, readable } from '../names.ts'
import type { Repository } from '../run/repository.ts'
import type { RunGit } from '../run/runner.ts'
import type { CheckoutChange, Delta, Version } from './change.ts'
import { partsOf } from './index-listing.ts'
import { paced } from './pace.ts'
import { writeReflogs } from './reflogs.ts'
import type { SnapshotStore } from './store.ts'
import { Tree, isLink } from './tree.ts'

const REFLOG_MESSAGE = ['-m', 'git_undo']

const terminated = (records: readonly Name[]): Buffer => bytesOf(records.map((record) => `${record}\0`).join(''))

export async function writeBack(run: RunGit, change: CheckoutChange, store: SnapshotStore): Promise<void> {
  const { repository, files, gitFiles } = change
  // Refs go first, as git is the likeliest to refuse those, and nothing else has changed by then.
  await writeRefs(run, change)
  await writeFiles(repository.commonDir, gitFiles, store)
  await writeFiles(repository.root, files, store)
  await checkOutBlobs(run, repository, files)
  await writeIndex(run, change)
  await writeStashes(run, change)
  await writeReflogs(run, repository, change.reflogs ?? [])
  const isRemovedWorktree = repository.gitDir !== repository.commonDir && !existsSync(repository.gitDir)
  if (isRemovedWorktree && readdirSync(repository.root).length === 0) rmdirSync(repository.root)
}

async function writeRefs(run: RunGit, { repository: { root }, refs, head }: CheckoutChange): Promise<void> {
  const deletions = refs.flatMap(({ name, before, after }) => (before ? [] : `delete ${name} ${after}\n`))
  const updates = refs.flatMap(({ name, before, after }) => {
    if (!before) return []
    return after ? `update ${name} ${before} ${after}\n` : `create ${name} ${before}\n`
  })
  // Apart, because one transaction cannot put `a/b` in the place of `a`.
  for (const orders of [deletions, updates].filter(({ length }) => length > 0))
    await run(root, ['update-ref', ...REFLOG_MESSAGE, '--no-deref', '--stdin'], { stdin: bytesOf(orders.join('')) })
  if (!head) return
  const { branch, commit } = head.before
  if (!branch) await run(root, ['update-ref', ...REFLOG_MESSAGE, '--no-deref', 'HEAD', commit ?? ''])
  else if (branch !== head.after.branch) await run(root, ['symbolic-ref', ...REFLOG_MESSAGE, 'HEAD', readable(branch)])
}

async function writeFiles(root: string, files: readonly Delta<Version | null>[], store: SnapshotStore): Promise<void> {
  await paced(files, ({ name, before, after }) => {
    if (after) rmSync(pathOf(root, name), { force: true })
    if (!before) removeEmptyParents(root, name)
  })

  const tree = new Tree(root, store)
  await paced(files, async ({ name, before }) => {
    if (before?.keptIn !== 'store') return
    const path = pathOf(root, name)
    // It holds only empty folders by now.
    if (tree.isFolder(name)) rmSync(path, { recursive: true })
    mkdirSync(pathOf(root, parentsOf(name).at(-1) ?? ''), { recursive: true })
    if (isLink(before)) return symlinkSync(readFileSync(store.pathOf(before.id)), path)
    await copyFile(store.pathOf(before.id), path, constants.COPYFILE_EXCL)
    await chmod(path, before.mode & 0o777)
  })
}

function removeEmptyParents(root: string, name: Name): void {
  try {
    for (const parent of parentsOf(name).toReversed()) rmdirSync(pathOf(root, parent))
  } catch {
    // The first that still holds something ends it.
  }
}

/** Git writes the files that had no edits, so that line endings and filters apply. An index of its own lists them. */
async function checkOutBlobs(
  run: RunGit,
  { root, gitDir }: Repository,
  files: readonly Delta<Version | null>[],
): Promise<void> {
  const entries = files.flatMap(({ name, before }) =>
    before?.keptIn === 'git' ? `${before.mode.toString(8)} ${before.id}\t${name}` : [],
  )
  if (entries.length === 0) return
  const env = { GIT_INDEX_FILE: join(gitDir, `undo-index-${randomUUID()}`) }
  const plain = ['-c', 'core.sparseCheckout=false', '-c', 'core.splitIndex=false']
  try {
    await run(root, [...plain, 'update-index', '-z', '--index-info'], { env, stdin: terminated(entries) })
    await run(root, [...plain, 'checkout-index', '--all', '--force'], { env })
  } finally {
    rmSync(env.GIT_INDEX_FILE, { force: true })
  }
}

async function writeIndex(run: RunGit, { repository: { root }, index, files }: CheckoutChange): Promise<void> {
  const feed = async (records: readonly Name[], ...args: string[]): Promise<void> => {
    if (records.length > 0) await run(root, args, { stdin: terminated(records) })
  }
  const removals = index.flatMap(({ name, after: [entry] }) =>
    entry ? `0 ${'0'.repeat(partsOf(entry).id.length)}\t${name}` : [],
  )
  const entries = index.flatMap(({ name, before }) => before.map((entry) => `${entry.slice(2)}\t${name}`))
  await feed([...removals, ...entries], 'update-index', '-z', '--index-info')

  const tagged = (tag: RegExp): Name[] => index.flatMap(({ name, before }) => (tag.test(before[0] ?? '') ? name : []))
  await feed(tagged(/^[sS]/), 'update-index', '--skip-worktree', '-z', '--stdin')
  await feed(tagged(/^[hs]/), 'update-index', '--assume-unchanged', '-z', '--stdin')
  const intents = index.flatMap(({ name, wasIntent }) => (wasIntent ? name : []))
  await feed(intents, 'update-index', '--force-remove', '-z', '--stdin')
  await feed(intents, '--literal-pathspecs', 'add', '-N', '--force', '--pathspec-from-file=-', '--pathspec-file-nul')
  // Without this, every later status would read the restored files again.
  if (index.length + files.length > 0 && existsSync(join(root, '.git')))
    await run(root, ['update-index', '-q', '--unmerged', '--refresh'], { mayFail: true })
}

async function writeStashes(run: RunGit, { repository: { root }, stashes }: CheckoutChange): Promise<void> {
  if (!stashes) return
  const { before: wanted, after: now } = stashes
  const firstToGo = now.findIndex(({ id }, at) => wanted[at]?.id !== id)
  const staying = firstToGo === -1 ? now.length : firstToGo
  if (staying === 0) await run(root, ['update-ref', '-d', 'refs/stash'])
  else for (let count = now.length; count > staying; count--) await run(root, ['stash', 'drop', '--quiet'])
  for (const { id, message } of wanted.slice(staying)) await run(root, ['stash', 'store', `--message=${message}`, id])
}
