import { batches, entryAt } from './paths.ts'
import type { Git } from './run/git.ts'

/** The tags of `git ls-files -v` for the two marks that make git overlook a file's edits. */
const MARKS = { 'assume-unchanged': /^[a-rt-z]/, either: /^[a-zS]/ }

/** The edited files that git was told not to look at, in the working tree at `root`. */
export async function hiddenEdits(git: Git, root: string, mark: keyof typeof MARKS): Promise<string[]> {
  const marked = new Map<string, string | undefined>()
  await git.readRecords(['-C', root, 'ls-files', '-v', '--stage', '-z'], (record) => {
    if (!MARKS[mark].test(record)) return
    const path = record.slice(record.indexOf('\t') + 1)
    if (entryAt(root, path)?.isFile()) marked.set(path, record.split(' ')[2])
  })
  const edited: string[] = []
  for (const paths of batches([...marked.keys()])) {
    const hashes = (await git.read(['-C', root, 'hash-object', '--', ...paths])).split('\n')
    edited.push(...paths.filter((path, index) => hashes[index] !== marked.get(path)))
  }
  return edited
}
