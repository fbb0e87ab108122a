import { ToolError, messageOf } from '../core/errors.ts'
import { renderValue } from '../core/result.ts'
import { shorten } from '../core/text.ts'
import type { Operation } from '../core/tool.ts'
import type { GitConfig } from './config.ts'
import { refuseUninitialisedSubmodule } from './inside-submodule.ts'
import { Git } from './run/git.ts'
import { maskSecrets } from './run/message.ts'

const LONGEST_DESCRIPTION = 120
const UNREADABLE_NOTE = '[\uFFFD stands for bytes that are not UTF-8. The file or name is in another encoding.]'

/** An operation whose `run` gets the repository in place of the call, and leaves `repoDir` to the kit. */
export interface GitOperation<Args, Config extends GitConfig, Result> extends Omit<
  Operation<Args, Config, Result>,
  'run' | 'deadlineMs' | 'textLimit'
> {
  readonly run: (args: Args, git: Git<Config>) => Promise<Omit<Result, 'repoDir'>>
}

/** Finds the repository, queues a call that may write, and says so if that removed work. */
export function gitTool<
  Args extends { repoDir?: string },
  Config extends GitConfig,
  Result extends { repoDir: string; undo?: string },
>(
  operation: GitOperation<Args, Config, Result>,
  { readsOnly }: { readsOnly: boolean },
): Operation<Args, Config, Result> {
  const { render = renderValue } = operation
  return {
    ...operation,
    deadlineMs: (config) => config.timeoutMs,
    textLimit: (config) => ({ setting: 'maxOutputBytes', size: config.maxOutputBytes, unit: 'bytes' }),
    async run(args, call) {
      const git = new Git(call, args.repoDir, describeCall(call.toolName, args))
      let activity = 'waiting for another write to this repository'
      let result: Omit<Result, 'repoDir'>
      try {
        if (!(operation.isConcurrencySafe?.(args) ?? readsOnly)) await git.takeTurn()
        activity = 'running git, which was ended with all that it started'
        await refuseUninitialisedSubmodule(git)
        result = await operation.run(args, git)
      } catch (error) {
        const failure = call.deadline.hasPassed ? timeout(call.config, activity) : error
        throw withNote(failure, await git.close())
      }
      // The work is done, so the time that it takes to store it cannot fail the call.
      call.deadline.stop()
      const undo = await git.close()
      return { repoDir: git.root, ...result, ...(undo && { undo }) } as Result
    },
    render(result, args, config) {
      const { undo, ...own } = result
      const text = render(own as Result, args, config)
      // The note goes first, where no cut reaches it.
      return [undo, text, text.includes('\uFFFD') && UNREADABLE_NOTE].filter(Boolean).join('\n')
    },
  }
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
