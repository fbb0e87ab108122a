import { ToolError } from '../core/errors.ts'
import { renderValue } from '../core/result.ts'
import type { Operation } from '../core/tool.ts'
import type { GitConfig } from './config.ts'
import { refuseUninitialisedSubmodule } from './inside-submodule.ts'
import { Git } from './run/git.ts'

const UNREADABLE_NOTE = '[\uFFFD stands for bytes that are not UTF-8. The file or name is in another encoding.]'

/** An operation whose `run` gets the repository in place of the call, and leaves `repoDir` to the kit. */
export interface GitOperation<Args, Config extends GitConfig, Result> extends Omit<
  Operation<Args, Config, Result>,
  'run' | 'deadlineMs' | 'textLimit'
> {
  readonly run: (args: Args, git: Git<Config>) => Promise<Omit<Result, 'repoDir'>>
}

/** Finds the repository, and queues a call that may write. */
export function gitTool<
  Args extends { repoDir?: string },
  Config extends GitConfig,
  Result extends { repoDir: string },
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
      const git = new Git(call, args.repoDir)
      let activity = 'waiting for another write to this repository'
      try {
        if (!(operation.isConcurrencySafe?.(args) ?? readsOnly)) await git.takeTurn()
        activity = 'running git, which was ended with all that it started'
        await refuseUninitialisedSubmodule(git)
        return { repoDir: git.root, ...(await operation.run(args, git)) } as Result
      } catch (error) {
        if (!call.deadline.hasPassed) throw error
        const remedy = 'Check git_status before trying again. If it only needs longer, ask the user to raise timeoutMs.'
        throw new ToolError('GIT_TIMEOUT', `Timed out after ${call.config.timeoutMs / 1000} s of ${activity}.`, remedy)
      } finally {
        git.close()
      }
    },
    render(result, args, config) {
      const text = render(result, args, config)
      return text.includes('\uFFFD') ? `${text}\n${UNREADABLE_NOTE}` : text
    },
  }
}
