import { oneRevision, refuseUnused } from '../arguments.ts'
import { MAX_ITEMS } from '../config.ts'
import { readable } from '../names.ts'
import { refuseOverlooked } from '../overlooked.ts'
import { pathspecs } from '../paths.ts'
import { namesText } from '../render/text.ts'
import { applyRestore } from '../restore/apply.ts'
import { planRestore } from '../restore/from-revision.ts'
import { type ConflictSide, planSide } from '../restore/one-side.ts'
import { invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import type { InProgress } from '../run/repository.ts'

export interface RestoreArgs {
  paths: string[]
  rev?: string
  side?: ConflictSide
}

export interface Restored {
  files: { path: string; deleted?: boolean; staged?: boolean }[]
  total: number
  inProgress?: InProgress
}

export async function runRestore({ paths, rev, side }: RestoreArgs, git: Git): Promise<Restored> {
  if (paths.length === 0) throw invalidArgument('Nothing was named to restore.', 'Pass paths.')
  if (side) refuseUnused({ rev }, 'with side')
  const source = rev ? oneRevision(rev, 'rev') : undefined
  const limit = await pathspecs(git, paths)
  const { targets, edited, instead } = side ? await planSide(git, limit, side) : await planRestore(git, limit, source)

  if (targets.length === 0 && paths.length === 1 && !rev) await refuseOverlooked(git, paths[0] ?? '')
  if (targets.length > 0) {
    const effect = `discard the uncommitted edits in ${namesText(edited)}`
    const command = [
      'restore',
      ...(side ? [`--${side}`] : source ? [`--source=${source}`] : []),
      '--',
      ...paths.slice(0, 20),
    ]
    const destructive = edited.length > 0 ? { rule: 'restore-discard', effect, instead } : undefined
    await applyRestore(git, targets, { command, destructive, source })
  }
  const files = targets.slice(0, MAX_ITEMS).map(({ path, deletes, entry }) => ({
    path: readable(path),
    deleted: deletes || undefined,
    staged: entry ? true : undefined,
  }))
  return { files, total: targets.length, inProgress: await git.inProgress() }
}
