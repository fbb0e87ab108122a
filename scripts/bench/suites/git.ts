import { execFileSync } from 'node:child_process'
import { join } from 'node:path'
import type { Shape } from './git/make-repository.ts'

const REPOSITORIES: Record<string, Shape> = {
  '20 files': { files: 20, commits: 10 },
  'a 70 MB change to 100 files': { files: 100, commits: 1, rewrite: { lines: 14_000 } },
  'a change to 5,000 files': { files: 5000, commits: 1, rewrite: { lines: 40 } },
  '50,000 files and 20,000 commits': { files: 50_000, commits: 20_000 },
}

// A process each, so that the memory of one is not counted for the next.
for (const [name, shape] of Object.entries(REPOSITORIES)) {
  const script = join(import.meta.dirname, 'git/measure-repository.ts')
  execFileSync(process.execPath, [script, name, JSON.stringify(shape)], { stdio: 'inherit' })
}
