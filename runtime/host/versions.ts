/** The host that the kit installs and tests against. */
export const TESTED_HOST = '0.1.0-rc.8'

/** Later lines that publish prereleases. A semver range admits a prerelease only when it names that line. */
const PRERELEASE_LINES = [
  '0.1.1',
  '0.1.2',
  '0.1.3',
  '0.1.4',
  '0.1.5',
  '0.1.6',
  '0.1.7',
  '0.2.0',
  '0.2.1',
  '0.2.2',
  '0.2.3',
  '0.2.4',
]

export const HOST_ENGINE_RANGE: string = `>=${TESTED_HOST} <0.3.0-0`

const HOST_PEER_RANGE = [HOST_ENGINE_RANGE, ...PRERELEASE_LINES.map((line) => `^${line}-0`)].join(' || ')

/** The host packages that the runtime imports. A second copy of dsh-tools in a profile breaks every tool call. */
export const HOST_PEERS: Readonly<Record<string, string>> = {
  '@deepseek-ai/dsh-llm': HOST_PEER_RANGE,
  '@deepseek-ai/dsh-tools': HOST_PEER_RANGE,
  '@deepseek-ai/schemastery': '^3.18.1',
}

export const PLUGIN_NODE_RANGE = '^22.19 || >=24'

export function isHostPackage(specifier: string): boolean {
  return specifier.startsWith('@deepseek-ai/')
}
