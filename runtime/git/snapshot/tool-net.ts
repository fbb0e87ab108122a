// The snapshot under one call of a git tool. A write whose risk cannot be covered is refused.
import { resolve } from 'node:path'
import type { Call } from '../../core/call.ts'
import { ToolError, messageOf } from '../../core/errors.ts'
import { UNSAVED_WORK } from '../../gate/git/rules.ts'
import type { GitConfig } from '../config.ts'
import { someOf } from '../names.ts'
import { repositoryAround, resolveFolder } from '../run/repository.ts'
import { accessOf } from '../run/runner.ts'
import { reachOfArguments } from './commands.ts'
import type { Reach } from './reach.ts'
import { Snapshot } from './snapshot.ts'

/** What a tool knows about a write beyond its arguments. */
export interface Risk {
  /** All the files, from the root, that it may overwrite. */
  readonly endangers?: readonly string[]
  /** Set when it is known to overwrite nothing that is untracked or ignored. */
  readonly isWayClear?: boolean
}

export function snapshotFor(call: Call<GitConfig>, description: string): Snapshot {
  const { config } = call
  const home = repositoryAround(resolveFolder(call.workspace, config.workDir))?.root
  return new Snapshot({ ...accessOf(call), call: description, home, config })
}

export function reachOfWrite(root: string, args: readonly string[], { endangers, isWayClear }: Risk): Reach {
  const guessed = reachOfArguments(root, args) ?? { folder: root, touchesOnly: 'refs' }
  // An empty list of revisions still says that it writes files.
  const reach = isWayClear ? { ...guessed, revisions: guessed.revisions && [] } : guessed
  if (!endangers) return reach
  const paths = endangers.map((path) => resolve(root, path))
  const overwrites = [...(reach.overwrites ?? []), ...paths]
  // A name that is not UTF-8 does not lead to its file, which only a whole status finds.
  if (!isWayClear || endangers.some((path) => path.includes('\uFFFD')))
    return { ...reach, discards: [], overwrites, touchesOnly: undefined }
  return { folder: root, overwrites, touchesOnly: 'index', within: paths, hooks: ['post-checkout'] }
}

export async function coverWrite(snapshot: Snapshot, call: Call<GitConfig>, reach: Reach): Promise<void> {
  const unsaved = await snapshot.cover([reach]).catch((error: unknown) => {
    if (error instanceof ToolError || call.signal.aborted) throw error
    return [`the uncommitted work (${messageOf(error)})`]
  })
  const decision = call.config.rules?.[UNSAVED_WORK.id] ?? 'deny'
  if (unsaved.length === 0 || decision === 'allow') return
  const problem = `could remove what no snapshot could save: ${someOf(unsaved)}.`
  if (decision === 'ask') return call.approve(`In ${reach.folder}, ${call.toolName} ${problem}`)
  throw new ToolError('GIT_UNSAVED', `Nothing was changed: this ${problem}`, `Instead, ${UNSAVED_WORK.instead}.`)
}
