import { ToolError } from '../../core/errors.ts'
import { obstacleFinder } from '../in-the-way.ts'
import { type Name, readable } from '../names.ts'
import { SUBMODULE_MODE, quoted, rawEntryAt } from '../raw-paths.ts'
import { namesText } from '../render/text.ts'
import type { Git } from '../run/git.ts'
import type { Destructive } from '../run/permit.ts'

/** One file that a restore writes or deletes. */
export interface Target {
  readonly path: Name
  readonly deletes?: boolean
  /** What the index gets too. With `deletes`, it is the entry that goes. */
  readonly entry?: { readonly mode: string; readonly hash: string }
  /** The index lacks it, so anything at its path is untracked. */
  readonly isNew?: boolean
}

export interface RestorePlan {
  readonly targets: Target[]
  /** The targets whose content git has no copy of. */
  readonly edited: string[]
  /** How to get there without losing them. */
  readonly instead: string
}

interface How {
  /** What the user is asked about. */
  readonly command: readonly string[]
  readonly destructive: Destructive | undefined
  /** Where the targets that have no entry come from, if not from the index. */
  readonly source: string | undefined
}

export async function applyRestore(git: Git, targets: readonly Target[], how: How): Promise<void> {
  const files = targets.filter(({ entry }) => entry?.mode !== SUBMODULE_MODE)
  refuseObstacles(git, files)
  await git.permit(how.command, { destructive: how.destructive })
  const endangers = files.map(({ path }) => readable(path))
  const write = async (command: string[], input: string[]): Promise<void> => {
    if (input.length > 0) await git.write(command, { stdin: `${input.join('\n')}\n`, endangers, isWayClear: true })
  }
  const byName = (command: string[], chosen: Target[]): Promise<void> =>
    write(
      command,
      chosen.map(({ path }) => quoted(path)),
    )
  const byPathspec = (command: string[], chosen: Target[]): Promise<void> =>
    byName(['--literal-pathspecs', ...command, '--pathspec-from-file=-'], chosen)

  await byPathspec(
    ['rm', '--quiet', '--force'],
    files.filter(({ entry, deletes }) => entry && deletes),
  )
  const entries = targets.flatMap(({ path, entry, deletes }) =>
    entry ? `${deletes ? 0 : entry.mode} ${entry.hash}\t${quoted(path)}` : [],
  )
  await write(['update-index', '--index-info'], entries)
  const fromIndex = files.filter(({ entry, deletes }) => !deletes && (entry || !how.source))
  await byName(['checkout-index', '--force', '--index', '--stdin'], fromIndex)
  if (how.source)
    await byPathspec(
      ['restore', `--source=${how.source}`],
      files.filter(({ entry }) => !entry),
    )
}

/** Git would remove a whole folder, or an untracked file, to make room. */
function refuseObstacles(git: Git, targets: readonly Target[]): void {
  const obstacleAt = obstacleFinder(git.root)
  const obstacles = targets.flatMap(({ path, isNew }) => {
    const obstacle = obstacleAt(path)
    const isTheFile = obstacle === path && !isNew && !rawEntryAt(git.root, path)?.isDirectory()
    return obstacle && !isTheFile ? readable(obstacle) : []
  })
  if (obstacles.length === 0) return
  const problem = `Nothing was changed: these stand where the restored files go: ${namesText([...new Set(obstacles)])}.`
  throw new ToolError('GIT_LOCAL_CHANGES', problem, 'Move them aside first.')
}
