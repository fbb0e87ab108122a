import { flags, remoteName } from '../arguments.ts'
import type { Git } from '../run/git.ts'
import { maskSecrets, messageText } from '../run/message.ts'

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
  const { stdout, stderr } = await git.write([...FETCH, ...flags({ '--prune': prune, '--tags': tags }), ...from])
  return { remote: from.map(maskSecrets)[0] ?? null, output: messageText(stdout, stderr) }
}
