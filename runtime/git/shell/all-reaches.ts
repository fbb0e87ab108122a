// Completes what the gate traced in a command: the scripts that it runs, and what each step inherits from the earlier ones.
import { existsSync } from 'node:fs'
import { readdir } from 'node:fs/promises'
import { join } from 'node:path'
import { UNKNOWN } from '../../gate/shell/text.ts'
import { realPath, repositoryAround } from '../run/repository.ts'
import { worktreesNamed } from '../snapshot/endangered.ts'
import { FILE_KINDS, type Reach } from '../snapshot/reach.ts'
import { reachesIn } from './mentions.ts'
import { textsOf } from './scripts.ts'
import type { Trace } from './trace.ts'

const SEARCH_DEPTH = 3
const MOST_FOLDERS_SEARCHED = 2000
/** As in `HEAD~2`, `@{1}` and `-`. */
const FROM_HEAD = /^(HEAD|@)[~^]|^(HEAD)?@\{-?\d|^-$/

export async function allReaches(trace: Trace, mayAddHooks: boolean): Promise<Reach[]> {
  const { reaches, scripts, outputs, isFolderUnknown, hasOtherWriter } = trace
  const inScripts = (await textsOf(scripts)).flatMap(({ text, folder }) => reachesIn(text, folder))
  const all = [...reaches, ...inScripts, ...otherWorkTrees(trace).map(inWorkTree)]
  if (all.length === 0) return []
  if (isFolderUnknown) {
    const others = await repositoriesNear(reaches[0]?.folder ?? '')
    all.push(...others.flatMap((folder) => reaches.map((reach) => ({ ...reach, folder }))))
  }
  const hasCompany = hasOtherWriter || mayAddHooks
  return [...outputs, ...all].map((reach, at, list) => ({ ...afterOthers(reach, list.slice(0, at)), hasCompany }))
}

/** The folders to which git is told to write its files, where that is not the repository's own working tree. */
export function otherWorkTrees({ workTrees }: Trace): string[] {
  return workTrees.flatMap(([tree, folder]) => (realPath(tree) === repositoryAround(folder)?.root ? [] : tree))
}

/** No status describes those files for that git, so all of them are in danger. */
function inWorkTree(folder: string): Reach {
  return { folder, within: [folder], discards: FILE_KINDS, bypassesIndex: 'anyhow' }
}

function afterOthers(reach: Reach, earlier: readonly Reach[]): Reach {
  const { discards = [], revisions, submodules } = reach
  // What an earlier `git add` made tracked goes with the edits.
  const takesUntracked = discards.includes('edited') && earlier.some(({ movesWork }) => movesWork)
  // A fetch matters only to a git command that goes on to name a commit.
  const namesCommit = reach.bypassesIndex !== 'anyhow' && (submodules || revisions?.some((word) => word !== 'HEAD'))
  const fetches = [...(namesCommit ? earlier : []), reach].flatMap((each) => each.fetches ?? [])
  // What a pull merges, and where submodules go, depends on what was checked out before.
  const inherits = submodules === 'only' || (revisions && fetches.length > 0)
  const inherited = earlier.flatMap((each) => [...(each.targets ?? []), ...((inherits && each.revisions) || [])])
  const mayMoveHead = earlier.some(({ touchesOnly, hooks }) => touchesOnly !== 'index' || hooks)
  return {
    ...reach,
    discards: takesUntracked ? [...discards, 'untracked'] : reach.discards,
    revisions: revisions && [...revisions, ...inherited],
    mayShift: mayMoveHead && revisions?.some((word) => FROM_HEAD.test(word)),
    fetches: fetches.length > 0 ? fetches : undefined,
    followsCheckout: earlier.some((each) => each.revisions),
  }
}

/** Where a folder that is computed may lead: the repositories below this one, and its other worktrees. */
async function repositoriesNear(start: string): Promise<string[]> {
  const own = repositoryAround(start)
  const found = own ? worktreesNamed(own, start, UNKNOWN).map(({ root }) => root) : []
  let level = [start]
  for (let depth = 0; depth < SEARCH_DEPTH; depth++) {
    const children = await Promise.all(level.map(subfolders))
    level = children.flat().slice(0, MOST_FOLDERS_SEARCHED)
    found.push(...level.filter((folder) => existsSync(join(folder, '.git'))))
  }
  return found
}

async function subfolders(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { withFileTypes: true }).catch(() => [])
  return entries
    .filter((entry) => entry.isDirectory() && entry.name !== '.git' && entry.name !== 'node_modules')
    .map(({ name }) => join(folder, name))
}
