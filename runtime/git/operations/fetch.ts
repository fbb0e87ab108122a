import { join } from 'node:path'
import { flags, remoteName } from '../arguments.ts'
import { gitError } from '../run/failure.ts'
import type { Git } from '../run/git.ts'
import { tryRepeatableWrite } from '../run/leave-sandbox.ts'
import { maskSecrets, messageText } from '../run/message.ts'
import { readLine } from '../run/repository.ts'

/** Under fetch.pruneTags, git would delete every tag that is not pushed yet. */
export const FETCH: readonly string[] = ['fetch', '--no-prune-tags']

export interface FetchArgs {
  remote?: string
  prune?: boolean
  tags?: boolean
}

export interface Fetched {
  remote: string | null
  output: string
}

export async function runFetch({ remote, prune, tags }: FetchArgs, git: Git): Promise<Fetched> {
  const from = remote ? [remoteName(remote)] : []
  const result = await tryRepeatableWrite(git, [...FETCH, ...flags({ '--prune': prune, '--tags': tags }), ...from])
  if (result.exitCode !== 0) throw gitError(result)
  const { stdout, stderr } = result
  const output = messageText(stdout, stderr)
  // Git is as silent with no remote as with no news.
  const hasNoRemote =
    !remote && !output && !readLine(join(git.repository.gitDir, 'FETCH_HEAD')) && !(await git.read(['remote']))
  return { remote: from.map(maskSecrets)[0] ?? null, output: hasNoRemote ? 'This repository has no remote.' : output }
}
