import { type Name, readable } from './names.ts'
import { fieldsAndPath, hashesOnDisk, rawRecords } from './raw-paths.ts'
import type { Git } from './run/git.ts'

/** The tags of `git ls-files -v` for the two marks that make git overlook a file's edits. */
const MARKS = { 'assume-unchanged': /^[a-rt-z]/, either: /^[a-zS]/ }

/** The edited files that git was told not to look at, in the working tree at `root`. */
export async function hiddenEdits(
  git: Git,
  root: string,
  mark: keyof typeof MARKS,
  pathspecs: readonly string[] = [],
): Promise<string[]> {
  const marked = new Map<Name, string | undefined>()
  const readEntry = (record: string): void => {
    if (!MARKS[mark].test(record)) return
    const [[, , hash], path] = fieldsAndPath(record)
    marked.set(path, hash)
  }
  await git.read(['-C', root, 'ls-files', '-v', '--stage', '-z', '--', ...pathspecs], rawRecords(readEntry))
  const onDisk = await hashesOnDisk(git, [...marked.keys()], root)
  return [...onDisk].flatMap(([path, hash]) => (hash === marked.get(path) ? [] : readable(path)))
}
