import { renderValue } from '../core/result.ts'
import type { Operation } from '../host/operation.ts'
import type { GitConfig } from './config.ts'
import { clipText } from './render/text.ts'
import { Git } from './run/git.ts'

/** The host's deadline also runs while the user is being asked, so it is this much longer than git's own. */
const APPROVAL_MS = 300_000

/** An operation whose `run` gets the repository in place of the call, and leaves `repoDir` to the kit. */
export interface GitOperation<Args, Config extends GitConfig, Result> extends Omit<
  Operation<Args, Config, Result>,
  'run' | 'deadlineMs'
> {
  readonly run: (args: Args, git: Git<Config>) => Promise<Omit<Result, 'repoDir'>>
}

/** Finds the repository, queues a call that may write, keeps the deadline and bounds the text. */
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
    deadlineMs: (config) => config.timeoutMs + APPROVAL_MS,
    async run(args, call) {
      const git = new Git(call, args.repoDir)
      try {
        if (!(operation.isConcurrencySafe?.(args) ?? readsOnly)) await git.takeTurn()
        return { repoDir: git.root, ...(await operation.run(args, git)) } as Result
      } finally {
        git.close()
      }
    },
    render: (result, args, config) => clipText(render(result, args, config), config.maxOutputBytes),
  }
}
