import type { Call } from '../../core/call.ts'
import type { Permission } from '../../core/permission.ts'
import { runProcess } from '../../core/process.ts'
import type { GitConfig } from '../config.ts'
import { gitEnvironment, globalOptions } from './environment.ts'
import { gitError } from './failure.ts'
import type { Repository } from './repository.ts'

export interface RunnerOptions {
  readonly stdin?: string | Uint8Array
  readonly env?: NodeJS.ProcessEnv
  readonly onStdout?: (chunk: Buffer) => void
  /** Ends it, as the runner's own signal does. */
  readonly signal?: AbortSignal
  /** For a command whose failure only means "none". */
  readonly mayFail?: boolean
}

/** Runs git in any folder and gives its output as bytes, of any size. A failure throws. */
export type RunGit = (folder: string, args: readonly string[], options?: RunnerOptions) => Promise<Buffer>

export interface GitAccess {
  readonly gitPath: string
  readonly signal: AbortSignal
  confine(argv: readonly string[]): Promise<string[]>
}

/** How a tool's call runs git, under the session's access mode or one that the user granted. */
export function accessOf(call: Call<GitConfig>, permission?: Permission): GitAccess {
  return { gitPath: call.config.gitPath, signal: call.signal, confine: (argv) => call.confine(argv, permission) }
}

export function gitRunner(access: GitAccess, writes: boolean = false): RunGit {
  const { gitPath, confine } = access
  let environment: NodeJS.ProcessEnv | undefined
  return async (cwd, args, { stdin, env, onStdout, mayFail, signal: ownSignal } = {}) => {
    environment ??= gitEnvironment()
    const signal = ownSignal ? AbortSignal.any([access.signal, ownSignal]) : access.signal
    const argv = await confine([gitPath || 'git', ...globalOptions(writes), ...args])
    const chunks: Buffer[] = []
    const collect = onStdout ?? ((chunk: Buffer) => chunks.push(chunk))
    const result = await runProcess({ argv, cwd, env: { ...environment, ...env }, signal, stdin, onStdout: collect })
    if (result.exitCode !== 0 && !mayFail) throw gitError(result)
    return Buffer.concat(chunks)
  }
}

/** For a command that needs only objects, and so works when the working tree is gone. */
export function runOnObjects(
  run: RunGit,
  { commonDir }: Repository,
  args: readonly string[],
  options?: RunnerOptions,
): Promise<Buffer> {
  return run(commonDir, ['--git-dir=.', '--work-tree=.', ...args], options)
}
