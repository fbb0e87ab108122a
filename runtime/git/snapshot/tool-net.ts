// The snapshot under one call of a git tool. A write whose risk cannot be covered is refused.
import { resolve } from 'node:path'
import type { Call } from '../../core/call.ts'
import { ToolError, messageOf } from '../../core/errors.ts'
import { UNSAVED_WORK } from '../../gate/git/rules.ts'
import type { GitConfig } from '../config.ts'
import { repositoryAround, resolveFolder } from '../run/repository.ts'
import { accessOf } from '../run/runner.ts'
import { reachOfArguments } from './commands.ts'
import { someOf } from './names.ts'
import { Snapshot } from './snapshot.ts'

export function snapshotFor(call: Call<GitConfig>, description: string): Snapshot {
  const { config } = call
  const home = repositoryAround(resolveFolder(call.workspace, config.workDir))?.root
  return new Snapshot({ ...accessOf(call), call: description, home, config })
}

/** `endangers` lists, from the root, all the files that the command writes, where its arguments do not show them. */
export async function coverWrite(
  snapshot: Snapshot,
  call: Call<GitConfig>,
  { root, args, endangers }: { root: string; args: readonly string[]; endangers?: readonly string[] },
): Promise<void> {
  const reach = reachOfArguments(root, args) ?? { folder: root, touchesOnly: 'refs' }
  const overwrites = [...(reach.overwrites ?? []), ...(endangers ?? []).map((path) => resolve(root, path))]
  const known = endangers && { discards: [], touchesOnly: undefined }
  const unsaved = await snapshot.cover([{ ...reach, ...known, overwrites }]).catch((error: unknown) => {
    if (error instanceof ToolError || call.signal.aborted) throw error
    return [`the uncommitted work (${messageOf(error)})`]
  })
  const decision = call.config.rules?.[UNSAVED_WORK.id] ?? 'deny'
  if (unsaved.length === 0 || decision === 'allow') return
  const problem = `could remove what no snapshot could save: ${someOf(unsaved)}.`
  if (decision === 'ask') return call.approve(`In ${root}, ${call.toolName} ${problem}`)
  throw new ToolError('GIT_UNSAVED', `Nothing was changed: this ${problem}`, `Instead, ${UNSAVED_WORK.instead}.`)
}
