// Finds the files that a call changed behind the index. Git replaces a file and never writes into it, which shows in
// the time of its folder. So after git alone, only such folders need a second status.
import { readdirSync } from 'node:fs'
import { type Name, parentsOf, pathOf, readable } from '../names.ts'
import { isText } from '../raw-paths.ts'
import type { RunGit } from '../run/runner.ts'
import type { Baseline } from './baseline.ts'
import { paced } from './pace.ts'
import type { Reach } from './reach.ts'
import { IGNORED, WHOLE_STATUS, readStatus } from './state.ts'
import { TIMESTAMP_SLACK_MS, type Tree } from './tree.ts'

/** Git tries each on every entry, so with more a whole status is quicker. */
const MOST_PATHSPECS = 40
const ENTRIES = { encoding: 'latin1', withFileTypes: true } as const

/** `tree` is a new look at the checkout. */
export async function rescan(run: RunGit, baseline: Baseline, tree: Tree, reaches: readonly Reach[]): Promise<Name[]> {
  const isGitAlone = reaches.every(({ hasCompany, bypassesIndex }) => !hasCompany && bypassesIndex !== 'anyhow')
  // A later command can take out of the index what an earlier one wrote to the files.
  const mayHideWrites = reaches.slice(0, -1).some(({ revisions }) => revisions)
  if (isGitAlone && !mayHideWrites && !reaches.some(({ bypassesIndex }) => bypassesIndex)) return []
  // What another program writes among the ignored files is its own output.
  if (!isGitAlone) return [...(await readStatus(run, baseline.repository, ['--untracked-files=all'])).keys()]
  const pathspecs = await changedFolders(baseline, tree)
  if (pathspecs?.length === 0) return []
  const status = await readStatus(run, baseline.repository, WHOLE_STATUS, pathspecs)
  return [...status].flatMap(([name, letters]) => {
    if (letters !== IGNORED) return name
    return baseline.isInSkipped(name) ? [] : [...tree.filesAt(name)]
  })
}

/** Pathspecs for the files in each folder that has changed, and for all of each new one. Undefined stands for all. */
async function changedFolders(baseline: Baseline, tree: Tree): Promise<string[] | undefined> {
  const known = baseline.index.folders().add('')
  for (const name of baseline.status.keys()) for (const parent of parentsOf(name)) known.add(parent)
  const since = baseline.takenAt - TIMESTAMP_SLACK_MS
  const changed: Name[] = []
  await paced(known, (folder) => (tree.folderTime(folder) ?? Infinity) >= since && changed.push(folder))
  if (changed.length > MOST_PATHSPECS) return undefined

  const prefixOf = (folder: Name): Name => (folder === '' ? '' : `${folder}/`)
  const subfolders = (folder: Name): Name[] =>
    readdirSync(pathOf(tree.root, folder), ENTRIES).flatMap((entry) =>
      entry.isDirectory() ? prefixOf(folder) + entry.name : [],
    )
  const isNew = (folder: Name): boolean => folder !== '.git' && !known.has(folder) && !baseline.isInSkipped(folder)
  const added = changed
    .filter((folder) => tree.folderTime(folder))
    .flatMap(subfolders)
    .filter(isNew)
  if (changed.length + added.length > MOST_PATHSPECS || ![...changed, ...added].every(isText)) return undefined
  return [
    ...changed.map((folder) => `:(glob)${readable(prefixOf(folder)).replace(/[*?[\\]/g, '\\$&')}*`),
    ...added.map((folder) => `:(literal)${readable(folder)}`),
  ]
}
