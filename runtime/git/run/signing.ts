import type { ProcessResult } from '../../core/process.ts'
import type { Git, RunOptions } from './git.ts'
import type { Needs } from './permit.ts'

/** For a command that may sign and leaves nothing behind when that fails. GnuPG writes in its home to start its agent. */
export async function trySignedWrite(
  git: Git,
  args: readonly string[],
  options: RunOptions & Needs,
): Promise<ProcessResult> {
  const result = await git.tryWrite(args, options)
  if (result.exitCode === 0 || !git.isConfined || !/^error: gpg failed to sign/m.test(result.stderr)) return result
  const unconfinedBecause = 'Signing failed in the sandbox, where GnuPG cannot write to its own folder.'
  return git.tryWrite(args, { stdin: options.stdin, unconfinedBecause })
}
