// One call of a git tool: its turn to write, its deadline, and the note on any work that it removed.
import type { Call } from '../core/call.ts'
import { ToolError, messageOf } from '../core/errors.ts'
import { shorten } from '../core/text.ts'
import type { GitConfig } from './config.ts'
import { refuseUninitialisedSubmodule } from './inside-submodule.ts'
import { Git } from './run/git.ts'
import { maskSecrets } from './run/message.ts'

const LONGEST_DESCRIPTION = 120

export async function runInRepository(
  call: Call<GitConfig>,
  args: { repoDir?: string },
  mayWrite: boolean,
  work: (git: Git) => Promise<object>,
): Promise<{ repoDir: string; undo?: string }> {
  const git = new Git(call, args.repoDir, describeCall(call.toolName, args))
  let activity = 'waiting for another write to this repository'
  let result: object
  try {
    if (mayWrite) await git.takeTurn()
    activity = 'running git, which was ended with all that it started'
    await refuseUninitialisedSubmodule(git)
    result = await work(git)
  } catch (error) {
    const failure = call.deadline.hasPassed ? timeout(call.config, activity) : error
    throw withNote(failure, await git.close())
  }
  // The work is done, so the time that it takes to store it cannot fail the call.
  call.deadline.stop()
  const undo = await git.close()
  return { repoDir: git.root, ...result, ...(undo && { undo }) }
}

function describeCall(toolName: string, { repoDir: _repoDir, ...args }: { repoDir?: string }): string {
  return `${toolName} ${shorten(maskSecrets(JSON.stringify(args)), LONGEST_DESCRIPTION)}`
}

function timeout({ timeoutMs }: GitConfig, activity: string): ToolError {
  const remedy = 'Check git_status before trying again. If it only needs longer, ask the user to raise timeoutMs.'
  return new ToolError('GIT_TIMEOUT', `Timed out after ${timeoutMs / 1000} s of ${activity}.`, remedy)
}

/** A call that fails may have removed work before it did. */
function withNote(cause: unknown, note: string | undefined): unknown {
  if (!note) return cause
  return new ToolError(cause instanceof ToolError ? cause.code : 'GIT_FAILED', messageOf(cause), `\n${note}`, { cause })
}
