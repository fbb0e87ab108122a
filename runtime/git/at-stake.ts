// A refusal, or a question to the user, says what would really go.
import { shorten } from '../core/text.ts'
import { splitRecords } from './parse/records.ts'
import { counted } from './render/text.ts'
import type { Git } from './run/git.ts'
import { maskSecrets } from './run/message.ts'

const MAX_NAMED = 5

/** As in `2 commits (1a2b3c4 "Fix login", 5d6e7f8 "Add login")`. Undefined if there are none, or no such revision. */
export async function commitsText(git: Git, walk: readonly string[], stdin?: string): Promise<string | undefined> {
  const named: string[] = []
  let total = 0
  const readCommit = (record: string): void => {
    const [hash, ...words] = record.split(' ')
    if (total++ < MAX_NAMED) named.push(`${hash} "${shorten(maskSecrets(words.join(' ')), 100)}"`)
  }
  await git.tryRead(['log', '-z', '--format=%h %s', ...walk, '--'], { stdin, onStdout: splitRecords('\0', readCommit) })
  if (total === 0) return undefined
  return total === 1
    ? `the commit ${named[0]}`
    : `${counted(total, 'commit')} (${named.join(', ')}${total > MAX_NAMED ? ', …' : ''})`
}

export function commitText(git: Git, revision: string): Promise<string | undefined> {
  return commitsText(git, ['--max-count=1', revision])
}
