import { join } from 'node:path'
import type { Git } from './run/git.ts'
import { readLine } from './run/repository.ts'

/** The commits at which a shallow clone's history stops. Git treats each as if it had added every file. */
export function shallowEnds(git: Git): ReadonlySet<string> {
  return new Set(readLine(join(git.repository.commonDir, 'shallow'))?.split('\n'))
}
