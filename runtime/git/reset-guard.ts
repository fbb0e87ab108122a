import { hiddenEdits } from './hidden-edits.ts'
import { type Writes, filesInTheWay, obstacleFinder } from './in-the-way.ts'
import { rawRecords } from './raw-paths.ts'
import { namesText } from './render/text.ts'
import type { Git } from './run/git.ts'
import { checkedOutSubmodules, submodulesInTheWay } from './submodules.ts'

/**
 * For a stash and a merge, which may also reset the working tree, and then drop edits to files that are marked
 * assume-unchanged. Returns the message that names what would be lost, if anything would.
 */
export async function workAtRisk(git: Git, revision: string, writes: Writes): Promise<string | undefined> {
  const [isPlain, lessObvious] = await Promise.all([
    isPlainlySafe(git, revision),
    filesInTheWay(git, { possible: [], sides: writes.sides }),
  ])
  const refusal = lessObvious ?? (await submodulesInTheWay(git, await checkedOutSubmodules(git), revision))
  if (refusal || isPlain) return refusal
  const inTheWay = await filesInTheWay(git, { ...writes, sides: undefined })
  if (inTheWay) return inTheWay
  const edited = await hiddenEdits(git, git.root, 'assume-unchanged')
  if (edited.length === 0) return undefined
  return `Nothing was changed: git could discard the edits in these files, which are marked assume-unchanged: ${namesText(edited)}. Ask the user; \`git update-index --skip-worktree\` hides edits safely.`
}

/** Rules out both in one process. H and S tag plain entries, and M those that only the revision has. */
async function isPlainlySafe(git: Git, revision: string): Promise<boolean> {
  const obstacleAt = obstacleFinder(git.root)
  let isSafe = true
  const readEntry = (entry: string): void => {
    isSafe &&= /^[HS]/.test(entry) || (entry[0] === 'M' && !obstacleAt(entry.slice(2)))
  }
  const command = ['ls-files', '-v', '-z', '--cached', '--killed', `--with-tree=${revision}`]
  const { exitCode } = await git.tryRead(command, rawRecords(readEntry))
  return exitCode === 0 && isSafe
}
