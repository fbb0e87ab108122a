// Git's own recursion into submodules discards their edits, so it is always off, and a checkout moves them itself.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { batches, literal } from './paths.ts'
import { SUBMODULE_MODE, fieldsAndPath } from './raw-paths.ts'
import { namesText, pathText } from './render/text.ts'
import type { Git } from './run/git.ts'

/** The commit that the index records for each submodule that is checked out, by its path. */
export type Submodules = ReadonlyMap<string, string>

export async function checkedOutSubmodules(git: Git, root: string = git.root): Promise<Submodules> {
  const submodules = new Map<string, string>()
  if (!existsSync(join(root, '.gitmodules'))) return submodules
  await git.readRecords(['-C', root, 'ls-files', '--stage', '-z'], (record) => {
    if (!record.startsWith(SUBMODULE_MODE)) return
    const [[, hash = ''], path] = fieldsAndPath(record)
    if (existsSync(join(root, path, '.git'))) submodules.set(path, hash)
  })
  return submodules
}

/** Git writes over a submodule that a revision replaces with ordinary files. Returns the refusal, if it holds work. */
export async function submodulesInTheWay(git: Git, revision: string, known?: Submodules): Promise<string | undefined> {
  const submodules = known ?? (await checkedOutSubmodules(git))
  const replaced: string[] = []
  for (const batch of batches([...submodules.keys()].map(literal))) {
    const { stdout } = await git.tryRead(['ls-tree', '-z', revision, '--', ...batch])
    const entries = stdout.split('\0').filter((entry) => entry && !entry.startsWith(SUBMODULE_MODE))
    replaced.push(...entries.map((entry) => fieldsAndPath(entry)[1]))
  }
  const atRisk: string[] = []
  for (const path of replaced) if (await holdsWork(git, join(git.root, path))) atRisk.push(path)
  if (atRisk.length === 0) return undefined
  return `Nothing was changed: ordinary files would replace these submodules, which hold work of their own: ${namesText(atRisk)}. Move them aside first.`
}

async function holdsWork(git: Git, folder: string): Promise<boolean> {
  const holdsItsHistory = existsSync(join(folder, '.git/HEAD'))
  const status = ['status', '--porcelain', '--ignored', '--untracked-files=normal', '--ignore-submodules=none']
  return holdsItsHistory || (await git.tryRead(['-C', folder, ...status])).stdout !== ''
}

/** After a checkout, follows `submodule.recurse` wherever that loses nothing. Returns a note on each that stays. */
export async function followCheckout(git: Git, before: Submodules, root: string = git.root): Promise<string[]> {
  if (before.size === 0) return []
  const recurses = (await git.settings()).isOn('submodule.recurse')
  const notes: string[] = []
  for (const [path, hash] of await checkedOutSubmodules(git, root)) {
    if (hash === before.get(path)) continue
    const folder = join(root, path)
    const head = (await git.tryRead(['-C', folder, 'rev-parse', 'HEAD'])).stdout.trim()
    if (head === hash) continue
    // At any other commit, it may hold commits that are on no branch.
    const mayMove = recurses && head === before.get(path)
    const nested = mayMove && (await checkedOutSubmodules(git, folder))
    const checkout = ['-C', folder, 'checkout', '--quiet', '--no-overwrite-ignore', '--detach', hash, '--']
    if (nested && (await git.tryWrite(checkout)).exitCode === 0)
      notes.push(...(await followCheckout(git, nested, folder)))
    else
      notes.push(
        `The submodule ${pathText(path)} was left as it is. To match, use git_checkout with repoDir ${JSON.stringify(folder)} and branch ${hash}.`,
      )
  }
  return notes
}
