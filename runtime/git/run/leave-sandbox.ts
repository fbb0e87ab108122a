// Some failures are the sandbox's doing, and no wider folder cures them. The user is then asked to do without it.
import type { ProcessResult } from '../../core/process.ts'
import type { Git, RunOptions } from './git.ts'
import type { Needs } from './permit.ts'

/** GnuPG writes in its home to start its agent. */
const SIGNING_FAILED = /^error: gpg failed to sign/m
/** Windows' own TLS, and the sh behind hooks, SSH and credential helpers, do not start under a restricted token. */
const TOKEN_REFUSED = /schannel: AcquireCredentialsHandle failed|\*\*\* fatal error - .*Win32 error 5\b/

/** For a command that leaves nothing behind when it fails, and so can be run again outside the sandbox. */
export async function tryRepeatableWrite(
  git: Git,
  args: readonly string[],
  options: RunOptions & Needs = {},
): Promise<ProcessResult> {
  const result = await git.tryWrite(args, options)
  const unconfinedBecause = result.exitCode !== 0 && git.isConfined && sandboxObstacle(result.stderr, process.platform)
  return unconfinedBecause ? git.tryWrite(args, { stdin: options.stdin, unconfinedBecause }) : result
}

/** What the sandbox prevented, judged from what git printed. */
export function sandboxObstacle(stderr: string, platform: NodeJS.Platform): string | undefined {
  if (SIGNING_FAILED.test(stderr)) return 'Signing failed in the sandbox, where GnuPG cannot write to its own folder.'
  if (platform === 'win32' && TOKEN_REFUSED.test(stderr))
    return 'It failed in the sandbox, where git on Windows cannot use HTTPS or start its shell.'
  return undefined
}
