import { runProcess } from '../../core/process.ts'
import { gitEnvironment, globalOptions } from '../run/environment.ts'
import { gitError } from '../run/failure.ts'
import type { Repository } from '../run/repository.ts'

export interface RunnerOptions {
  readonly stdin?: string | Uint8Array
  readonly env?: NodeJS.ProcessEnv
  readonly onStdout?: (chunk: Buffer) => void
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

export function gitRunner({ gitPath, signal, confine }: GitAccess, writes: boolean = false): RunGit {
  const environment = gitEnvironment()
  return async (cwd, args, { stdin, env, onStdout, mayFail } = {}) => {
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
