import { ToolError } from '../core/errors.ts'
import type { Git } from './run/git.ts'

/** The `branch.*` and `remote.*` settings. Git gives section and key in lower case. */
export type RemoteSettings = ReadonlyMap<string, string>

export async function remoteSettings(git: Git): Promise<RemoteSettings> {
  const settings = new Map<string, string>()
  await git.readRecords(['config', '-z', '--list'], (record) => {
    const [key = '', value = ''] = record.split('\n')
    if (/^(branch|remote)\./.test(key)) settings.set(key, value)
  })
  return settings
}

/** The remote that git itself would use for a branch. */
export function defaultRemote(settings: RemoteSettings, branch: string | undefined, use: 'pull' | 'push'): string {
  const pushKeys = use === 'push' ? [`branch.${branch}.pushremote`, 'remote.pushdefault'] : []
  const configured = [...pushKeys, `branch.${branch}.remote`].map((key) => settings.get(key))
  const names = [...settings.keys()].flatMap((key) => /^remote\.(.+)\.url$/.exec(key)?.[1] ?? [])
  // A branch that tracks a local one has the remote ".".
  const remote =
    configured.find((name) => name && name !== '.') ??
    (names.length === 1 ? names[0] : names.find((name) => name === 'origin'))
  if (remote) return remote
  if (names.length === 0)
    throw new ToolError('GIT_NO_REMOTE', 'This repository has no remote.', 'Ask the user for one.')
  throw new ToolError('GIT_NO_REMOTE', 'There is no default remote.', `Pass remote, one of: ${names.join(', ')}.`)
}
