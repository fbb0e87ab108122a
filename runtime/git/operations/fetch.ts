import { join } from 'node:path'
import { flags, remoteName } from '../arguments.ts'
import { fetchAll } from '../fetching.ts'
import { gitError } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { maskSecrets, messageText } from '../run/message.ts'
import { readLine } from '../run/repository.ts'
import { shallowEnds } from '../shallow.ts'

const KEPT = 'The rejected tags or branches differ here, and were kept as they are. The rest was fetched.'

export interface FetchArgs {
  remote?: string
  prune?: boolean
  tags?: boolean
  unshallow?: boolean
}

export interface Fetched {
  remote: string | null
  output: string
}

export async function runFetch({ remote, prune, tags, unshallow }: FetchArgs, git: Git): Promise<Fetched> {
  const from = remote ? [remoteName(remote)] : []
  const options = flags({
    '--prune': prune,
    '--no-prune': prune === false,
    '--tags': tags,
    // Unlike --unshallow, this is no error once the history is whole.
    '--depth=2147483647': unshallow && shallowEnds(git).size > 0,
  })
  const result = await fetchAll(git, from, options)
  const keptLocal = /^ ! \[rejected\]/m.test(result.stderr)
  if (result.exitCode !== 0 && !keptLocal) throw gitError(result)
  const { stdout, stderr } = result
  const output = messageText(stdout, stderr, keptLocal ? KEPT : '')
  // Git is as silent with no remote as with no news.
  const hasNoRemote =
    !remote && !output && !readLine(join(git.repository.gitDir, 'FETCH_HEAD')) && !(await git.read(['remote']))
  return { remote: from.map(maskSecrets)[0] ?? null, output: hasNoRemote ? 'This repository has no remote.' : output }
}
