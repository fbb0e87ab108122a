// Answers the gate's questions about a folder: its settings, such as aliases, and the names of its refs.
import { join } from 'node:path'
import type { Answer, Lookup } from '../../gate/git/repository.ts'
import { readable } from '../names.ts'
import { type Repository, nearestExisting, repositoryAround } from '../run/repository.ts'
import { gitRunner } from '../run/runner.ts'
import { readSettings } from '../run/settings.ts'
import { readRefs } from '../snapshot/refs.ts'

const TIMEOUT_MS = 5000
const NOTHING: Answer = new Map()

/** It only reads and runs no hooks, so it needs no sandbox. It finds nothing where git fails. */
export function lookupWith(gitPath: string): Lookup {
  return async (question, folder) => {
    const run = gitRunner({ gitPath, signal: AbortSignal.timeout(TIMEOUT_MS), confine: async (argv) => [...argv] })
    const repository = repositoryAround(folder)
    try {
      if (question === 'settings') return await readSettings(run, repository ?? outsideRepositories(folder))
      return repository ? byShortName((await readRefs(run, repository)).refs.keys()) : NOTHING
    } catch {
      return NOTHING
    }
  }
}

/** The user's own settings hold there too. */
function outsideRepositories(folder: string): Repository {
  const root = nearestExisting(folder)
  return { root, gitDir: join(root, '.git'), commonDir: join(root, '.git') }
}

/** A branch that exists only on a remote goes by its plain name too, because checkout creates it. */
function byShortName(refs: Iterable<string>): Answer {
  const names = new Map<string, string>()
  for (const ref of [...refs].filter((each) => /^refs\/(heads|tags|remotes)\//.test(each)).map(readable))
    names.set(ref.replace(/^refs\/\w+\//, ''), ref).set(ref.replace(/^refs\/remotes\/[^/]+\//, ''), ref)
  return names
}
