import ipaddr from 'ipaddr.js'

const GLOBAL_IPV6 = ipaddr.IPv6.parseCIDR('2000::/3')
const NAT64 = ipaddr.IPv6.parseCIDR('64:ff9b::/96')

/** Some VPNs answer every DNS query from this range, and route by the name. */
const FAKE_IP = ipaddr.IPv4.parseCIDR('198.18.0.0/15')

const RANGE_NAMES: Readonly<Record<string, string>> = {
  loopback: 'loopback',
  private: 'private',
  uniqueLocal: 'private',
  carrierGradeNat: 'private',
  linkLocal: 'link-local',
}

/** Which kind of closed address this is, such as "loopback", or undefined for a public one. */
export function closedKind(address: string, { fromDns = false }: { fromDns?: boolean } = {}): string | undefined {
  let ip = ipaddr.process(address)
  if (ip instanceof ipaddr.IPv6 && ip.match(NAT64)) ip = ipaddr.fromByteArray(ip.toByteArray().slice(12))
  const isOpen =
    ip instanceof ipaddr.IPv6
      ? ip.range() === 'unicast' && ip.match(GLOBAL_IPV6)
      : ip.range() === 'unicast' || (fromDns && ip.match(FAKE_IP))
  return isOpen ? undefined : (RANGE_NAMES[ip.range()] ?? 'reserved')
}

/** The same for what a URL shows without DNS. URL has already rewritten decimal, octal and hexadecimal addresses. */
export function closedKindOfHost({ hostname }: URL): string | undefined {
  if (/(^|\.)localhost\.?$/.test(hostname)) return 'loopback'
  const address = hostname.replace(/^\[|\]$/g, '')
  return ipaddr.isValid(address) ? closedKind(address) : undefined
}

/** An entry is a host or `*.domain`, with or without a port. A pasted URL counts as its host and port. */
export function isAllowed(url: URL, allowHosts: readonly string[]): boolean {
  const bare = (hostname: string): string => hostname.replace(/\.$/, '')
  return allowHosts.some((entry) => {
    const authority = entry.trim().replace(/^\w+:\/\/|[/?#].*$/g, '')
    const host = ipaddr.IPv6.isValid(authority) ? `[${authority}]` : authority.replace(/^\*\./, '')
    const hostname = URL.parse(`http://${host}`)?.hostname
    const port = /:(\d+)$/.exec(host)?.[1]
    if (!hostname || (port && Number(port) !== Number(url.port || (url.protocol === 'https:' ? 443 : 80)))) return false
    return authority.startsWith('*.')
      ? bare(url.hostname).endsWith(`.${bare(hostname)}`)
      : bare(url.hostname) === bare(hostname)
  })
}

export class ClosedAddress extends Error {
  readonly code = 'ADDRESS_REFUSED'

  constructor(host: string, kind: string) {
    super(`${host} is a ${kind} address, which is refused unless the user lists it in allowHosts`)
  }
}
