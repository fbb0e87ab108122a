// Loses uncommitted work in a repository of its own, and has git_undo bring it back.
import assert from 'node:assert'
import { randomBytes } from 'node:crypto'
import { existsSync, globSync, readFileSync, rmSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { writeFiles } from '../../../runtime/testing/index.ts'
import type { DrivenCall } from './driver.ts'
import { type SoakHost, shell, until } from './host.ts'

export const REPOSITORY = 'drafts'
/** The store is small, so that it is trimmed many times. `reset-hard` stays denied. */
export const GIT_SETTINGS = {
  snapshotMaxMb: 5,
  rules: { 'restore-discard': 'allow', 'checkout-dot': 'allow', 'clean-force': 'allow', 'stash-destroy': 'allow' },
}

// Three, so that each meets the rounds with a kill, a reload and a chat.
const LOSSES: readonly DrivenCall[] = [
  { name: 'git_restore', arguments: { repoDir: REPOSITORY, paths: ['draft.txt'] } },
  shell(`cd ${REPOSITORY} && git checkout . && git clean -fd`),
  shell(`cd ${REPOSITORY} && git stash -u && git stash drop`),
]

/** Returns whether the work was lost and restored. Only in a reload may the call be refused, with the work untouched. */
export async function loseAndUndo(host: SoakHost, round: number, isReloading: boolean): Promise<boolean> {
  const root = join(host.dsh.workspace, REPOSITORY)
  const work = { 'draft.txt': randomBytes(100_000).toString('hex'), 'new/idea.txt': `Idea ${round}` }
  const onDisk = (): unknown[] =>
    Object.keys(work).map((name) => existsSync(join(root, name)) && readFileSync(join(root, name), 'utf8'))
  const isWhole = (): boolean => isDeepStrictEqual(onDisk(), Object.values(work))
  rmSync(join(root, 'new'), { recursive: true, force: true })
  writeFiles(root, work)

  const [lost = ''] = await host.calls([LOSSES[round % LOSSES.length]!])
  if (isReloading && lost.startsWith('Error: ') && isWhole()) return false
  const id = /git_undo \{"id":"(\w+)"\}/.exec(lost)?.[1]
  assert(id && !isWhole(), `Round ${round}: the call that loses work gave ${lost}`)

  let undone = ''
  await until(async () => {
    undone = (await host.calls([{ name: 'git_undo', arguments: { repoDir: REPOSITORY, id } }])).join()
    return !(isReloading && undone.startsWith('Error: '))
  })
  assert(isWhole(), `Round ${round}: the work is not back after ${undone}`)
  return true
}

export function snapshotsMb(host: SoakHost): number {
  const files = globSync(join(host.dsh.home, 'git-snapshots/**/*'))
  return files.reduce((sum, file) => sum + (statSync(file, { throwIfNoEntry: false })?.size ?? 0), 0) / 1e6
}
