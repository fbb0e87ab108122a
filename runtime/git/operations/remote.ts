import type { Git } from '../run/git.ts'
import { maskSecrets } from '../run/message.ts'

export interface Remote {
  name: string
  url: string
  pushUrl?: string
  otherPushUrls?: string[]
}

export interface Remotes {
  remotes: Remote[]
}

export async function runRemote(_args: object, git: Git): Promise<Remotes> {
  const output = await git.read(['remote', '--verbose'])
  // A partial clone's filter follows its fetch URL, and a remote may have no URL at all.
  const lines = [...output.matchAll(/^([^\t\n]+)\t(?:(.*) \((fetch|push)\)(?: \[.*\])?)?$/gm)]
  const remotes = [...Map.groupBy(lines, ([, name = '']) => name)].map(([name, own]): Remote => {
    const urlsTo = (use: string): string[] => own.flatMap(([, , url = '', lineUse]) => (lineUse === use ? url : []))
    const [url = ''] = urlsTo('fetch')
    const [pushUrl = url, ...others] = urlsTo('push')
    return {
      name,
      url: maskSecrets(url),
      pushUrl: pushUrl !== url || others.length > 0 ? maskSecrets(pushUrl) : undefined,
      otherPushUrls: others.length > 0 ? others.map(maskSecrets) : undefined,
    }
  })
  return { remotes }
}
