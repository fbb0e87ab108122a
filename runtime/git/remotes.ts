import { ToolError } from '../core/errors.ts'
import type { Settings } from './run/settings.ts'

/** The remote that git itself would use for a branch. */
export function defaultRemote(settings: Settings, branch: string | undefined, use: 'pull' | 'push'): string {
  const pushKeys = use === 'push' ? [`branch.${branch}.pushremote`, 'remote.pushdefault'] : []
  const configured = [...pushKeys, `branch.${branch}.remote`].map((key) => settings.get(key))
  const names = settings.namesIn(/^remote\.(.+)\.url$/)
  // A branch that tracks a local one has the remote ".".
  const remote =
    configured.find((name) => name && name !== '.') ??
    (names.length === 1 ? names[0] : names.find((name) => name === 'origin'))
  if (remote) return remote
  if (names.length === 0)
    throw new ToolError('GIT_NO_REMOTE', 'This repository has no remote.', 'Ask the user for one.')
  throw new ToolError('GIT_NO_REMOTE', 'There is no default remote.', `Pass remote, one of: ${names.join(', ')}.`)
}
