import { spawnSync } from 'node:child_process'

export interface Repository {
  readonly type: 'git'
  readonly url: string
  /** From the repository's root. */
  readonly directory?: string
}

const SHORTHANDS: Record<string, string> = { github: 'github.com', gitlab: 'gitlab.com', bitbucket: 'bitbucket.org' }

/** The https address of a repository, with no login. Undefined for what others could not reach: a path, an IP address, an SSH alias. */
export function webUrlOf(address: string): string | undefined {
  const [, site = 'github', shortPath] = /^(?:(github|gitlab|bitbucket):)?(\w[\w-]*\/[\w.-]+)$/.exec(address) ?? []
  const written = shortPath ? `https://${SHORTHANDS[site]}/${shortPath}` : address.replace(/^git\+/, '')
  // git reads `host:path` as SSH, and npm allows it after `ssh://` too.
  const [, host, pathOnHost] = /^(?:ssh:\/\/(?![^/]*:\d+\/))?([^/:]+):(?!\/\/)\/?(.+)$/.exec(written) ?? []
  const url = URL.parse(host ? `ssh://${host}/${pathOnHost}` : written)
  if (!url || !/^(https?|ssh|git):$/.test(url.protocol)) return undefined
  if (!/\.[a-z]{2,}$/i.test(url.hostname) || /\.(local|localhost)$/i.test(url.hostname)) return undefined
  const origin = url.protocol.startsWith('http') ? url.origin : `https://${url.hostname.replace(/^(alt)?ssh\./, '')}`
  const path = url.pathname.replace(/(\.git)?\/*$/, '')
  return path ? origin + path : undefined
}

/** The repository that the remote `origin` names, if this folder is in a clone of one. */
export function remoteRepository(folder: string): Repository | undefined {
  const git = (...args: string[]): string =>
    spawnSync('git', ['-C', folder, ...args], { encoding: 'utf8' }).stdout?.trim() ?? ''
  const address = git('config', '--local', '--get', 'remote.origin.url')
  // Without a colon it is a path, however much it looks like npm's `owner/name`.
  const web = address.includes(':') ? webUrlOf(address) : undefined
  return web ? { type: 'git', url: web, directory: git('rev-parse', '--show-prefix') } : undefined
}
