import { refuseUnused } from '../arguments.ts'
import { withConflictMarkers } from '../conflicts.ts'
import { Listing } from '../listing.ts'
import { refuseOverlooked } from '../overlooked.ts'
import { splitRecords } from '../parse/records.ts'
import { pathspecInput, pathspecs, repositoryPath } from '../paths.ts'
import { gitError, invalidArgument } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { messageText } from '../run/message.ts'
import { stageLines } from '../stage-lines.ts'

export interface StageArgs {
  paths?: string[]
  all?: boolean
  update?: boolean
  lines?: string
}

export interface Staged {
  mode: 'paths' | 'all' | 'update'
  paths: string[]
  total: number
  insertions?: number
  deletions?: number
  conflictMarkers?: string[]
  warning?: string
}

export async function runStage({ paths = [], all, update, lines }: StageArgs, git: Git): Promise<Staged> {
  if (lines) {
    refuseUnused({ all, update }, 'with lines')
    const [given, second] = paths
    if (!given || second) throw invalidArgument('lines applies to one file.', 'Give exactly one in paths.')
    const path = repositoryPath(git, given)
    return { mode: 'paths', paths: [path], total: 1, ...(await stageLines(git, path, lines)) }
  }
  if (paths.length === 0 && !all && !update)
    throw invalidArgument('Nothing was named to stage.', 'Pass paths, or set all or update.')
  const onlyTracked = update && !all
  const { options, stdin } = pathspecInput(await pathspecs(git, paths))
  const staged = new Listing<string>()
  const result = await git.tryWrite(['add', '--verbose', onlyTracked ? '--update' : '--all', ...options], {
    stdin,
    onStdout: splitRecords('\n', changedPathReader(staged)),
  })
  if (staged.total === 0 && paths.length === 1) await refuseOverlooked(git, paths[0] ?? '')
  // Status 1 means that it skipped some paths, such as ignored ones, and staged the others.
  if (result.exitCode !== 0 && (result.exitCode !== 1 || staged.total === 0))
    throw gitError(result, 'Nothing was staged.')
  return {
    mode: paths.length > 0 ? 'paths' : onlyTracked ? 'update' : 'all',
    paths: staged.items,
    total: staged.total,
    conflictMarkers: withConflictMarkers(git, staged.items),
    warning: messageText(result.stderr.replace(/^warning: .*LF will be replaced by .*/gm, '')) || undefined,
  }
}

/** Git prints `add '<path>'` for each entry that really changed, and leaves line breaks in the path as they are. */
function changedPathReader(staged: Listing<string>): (line: string) => void {
  let entry = ''
  return (line) => {
    const starts = /^(add|remove) '/.test(line) && (entry === '' || entry.endsWith("'"))
    entry = starts ? line : `${entry}\n${line}`
    const path = entry.slice(entry.indexOf("'") + 1, -1)
    if (starts) staged.add(path)
    else if (!staged.isCut) staged.items.splice(-1, 1, path)
  }
}
