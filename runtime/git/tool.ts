import { loadedAtFirstCall } from '../core/first-call.ts'
import { renderValue } from '../core/result.ts'
import type { Operation } from '../core/tool.ts'
import type { GitConfig } from './config.ts'
import type { Git } from './run/git.ts'

const UNREADABLE_NOTE = '[\uFFFD stands for bytes that are not UTF-8. The file or name is in another encoding.]'

const runInRepository = loadedAtFirstCall(async () => (await import('./deferred.ts')).runInRepository)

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
      const mayWrite = !(operation.isConcurrencySafe?.(args) ?? readsOnly)
      return (await runInRepository(call, args, mayWrite, (git) => operation.run(args, git as Git<Config>))) as Result
    },
    render(result, args, config) {
      const { undo, ...own } = result
      const text = render(own as Result, args, config)
      // The note goes first, where no cut reaches it.
      return [undo, text, text.includes('\uFFFD') && UNREADABLE_NOTE].filter(Boolean).join('\n')
    },
  }
}
