import { hiddenEdits } from './hidden-edits.ts'
import { type Writes, filesInTheWay } from './in-the-way.ts'
import { namesText } from './render/text.ts'
import type { Git } from './run/git.ts'
import { submodulesInTheWay } from './submodules.ts'

/**
 * For a stash and a merge, which may also reset the working tree, and then drop edits to files that are marked
 * assume-unchanged. Returns the message that names what would be lost, if anything would.
 */
export async function workAtRisk(git: Git, writes: Writes): Promise<string | undefined> {
  return (
    (await filesInTheWay(git, writes)) ?? (await submodulesInTheWay(git, writes.revision)) ?? hiddenEditsAtRisk(git)
  )
}

async function hiddenEditsAtRisk(git: Git): Promise<string | undefined> {
  const unusual = (await git.baseline())?.index.unusual()
  if (unusual && !unusual.some(({ entry }) => entry.startsWith('h'))) return undefined
  const edited = await hiddenEdits(git, git.root, 'assume-unchanged')
  if (edited.length === 0) return undefined
  return `Nothing was changed: git could discard the edits in these files, which are marked assume-unchanged: ${namesText(edited)}. Ask the user; \`git update-index --skip-worktree\` hides edits safely.`
}
