import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ToolError } from '../core/errors.ts'
import { filesInTheWay } from './in-the-way.ts'
import { nextStepIn } from './render/state.ts'
import type { Git } from './run/git.ts'
import { messageText } from './run/message.ts'

export interface Aborted {
  aborted: true
  message: string
}

export async function abort(git: Git, operation: 'merge' | 'revert' | 'cherry-pick'): Promise<Aborted> {
  const { gitDir } = git.repository
  const open = await git.inProgress()
  // Git does not count a squash as an open merge.
  const isSquash = operation === 'merge' && !open && existsSync(join(gitDir, 'SQUASH_MSG'))
  if (open !== operation && !isSquash) {
    const code = `GIT_NO_${operation.toUpperCase().replace('-', '_')}`
    throw new ToolError(code, `There is no ${operation} to abort.`, open ? nextStepIn(open) : 'Nothing was changed.')
  }
  const inTheWay = await filesInTheWay(git, { revision: 'HEAD' })
  if (inTheWay) throw new ToolError('GIT_LOCAL_CHANGES', inTheWay)
  const { stderr } = await git.write(isSquash ? ['reset', '--merge'] : [operation, '--abort'])
  return { aborted: true, message: messageText(`The ${operation} was aborted.`, stderr) }
}
