import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Listing } from './listing.ts'
import { entryAt } from './paths.ts'
import type { Git } from './run/git.ts'

const MAX_SCANNED_FILE_BYTES = 1 << 20
const MAX_SCANNED_BYTES = 16 << 20

export async function unmergedPaths(git: Git): Promise<Listing<string>> {
  const paths = new Listing<string>()
  let previous: string | undefined
  await git.readRecords(['ls-files', '-z', '--unmerged'], (record) => {
    const path = record.slice(record.indexOf('\t') + 1)
    if (path !== previous) paths.add(path)
    previous = path
  })
  return paths
}

/** Those of the files that hold conflict markers in the working tree. Large ones are not looked at. */
export function withConflictMarkers({ root }: Git, paths: readonly string[]): string[] | undefined {
  let scanned = 0
  const marked = paths.filter((path) => {
    const entry = entryAt(root, path)
    if (!entry?.isFile() || entry.size > MAX_SCANNED_FILE_BYTES || scanned > MAX_SCANNED_BYTES) return false
    scanned += entry.size
    const text = readFileSync(join(root, path), 'latin1')
    return text.includes('\n>>>>>>> ') && /^(\xEF\xBB\xBF)?<{7} /m.test(text)
  })
  return marked.length > 0 ? marked : undefined
}
