import { type LookupAddress, promises as dns } from 'node:dns'
import type { LookupFunction } from 'node:net'
import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici'
import { ClosedAddress, closedKind, closedKindOfHost } from './addresses.ts'

const agents = new Map<string, Dispatcher>()

/** The agent that may carry one request. For a host that is not `isOpen`, it throws or connects only to public addresses. */
export async function routeTo(url: URL, isOpen: boolean): Promise<Dispatcher> {
  const kind = closedKindOfHost(url)
  if (kind && !isOpen) throw new ClosedAddress(url.host, kind)
  // A proxy's loopback is not the user's.
  if (kind === 'loopback') return agentFor('direct', () => new Agent())

  const proxies = { httpProxy: proxyFor('http'), httpsProxy: proxyFor('https') }
  if (!isOpen && (proxies.httpProxy || proxies.httpsProxy)) {
    // The proxy makes the connection, so this is the only chance to look. Some names only the proxy can resolve.
    for (const answer of await dns.lookup(url.hostname, { all: true }).catch(() => [])) {
      const answerKind = closedKind(answer.address, { fromDns: true })
      if (answerKind) throw new ClosedAddress(url.host, answerKind)
    }
  }
  return agentFor(
    JSON.stringify([isOpen, proxies]),
    () => new EnvHttpProxyAgent({ ...proxies, connect: isOpen ? {} : { lookup: publicLookup } }),
  )
}

/** Those of a name's addresses that may be connected to. With none, it throws. */
export function publicAnswers(hostname: string, answers: readonly LookupAddress[]): LookupAddress[] {
  const kinds = answers.map(({ address }) => closedKind(address, { fromDns: true }))
  const open = answers.filter((_, index) => !kinds[index])
  if (open.length === 0) throw new ClosedAddress(hostname, kinds[0] ?? 'reserved')
  return open
}

/** The socket gets the very answers that were checked, so a name cannot change its mind in between. */
const publicLookup: LookupFunction = (hostname, options, callback) => {
  dns
    .lookup(hostname, { ...options, all: true })
    .then((answers) => publicAnswers(hostname, answers))
    .then(
      (open) => callback(null, options.all ? open : (open[0]?.address ?? ''), open[0]?.family),
      (error: Error) => callback(error, []),
    )
}

function proxyFor(scheme: 'http' | 'https'): string {
  const names = [`${scheme}_proxy`, 'all_proxy'].flatMap((name) => [name, name.toUpperCase()])
  const proxy = names.map((name) => process.env[name]?.trim()).find(Boolean) ?? ''
  return !proxy || proxy.includes('://') ? proxy.replace(/^socks5h:/, 'socks5:') : `http://${proxy}`
}

function agentFor(key: string, create: () => Dispatcher): Dispatcher {
  const agent = agents.get(key) ?? create()
  agents.set(key, agent)
  return agent
}
