import { fetch } from 'undici'
import { isAllowed } from './addresses.ts'
import type { FetchPolicy, FetchRequest } from './fetch.ts'
import { routeTo } from './route.ts'

const MAX_REDIRECTS = 20
const REDIRECTS = [301, 302, 303, 307, 308]
const BODY_HEADERS = ['content-type', 'content-length', 'content-encoding', 'content-language', 'content-location']
const CREDENTIAL_HEADERS = ['authorization', 'proxy-authorization', 'cookie', 'host']
const HARMLESS_HEADERS = ['accept', 'content-type']

/** Makes a request and follows its redirects one by one, so that each is judged before anything is sent. */
export async function follow(
  start: string | URL,
  request: FetchRequest,
  { allowHosts = [], trustedOrigin, trustedParameters = [], beforeSend }: FetchPolicy,
): Promise<Response> {
  const { redirect = 'follow', signal } = request
  const headers = new Headers(request.headers)
  let { method = 'GET', body } = request
  const drop = (isDropped: (name: string) => boolean): void => {
    for (const name of [...headers.keys()].filter(isDropped)) headers.delete(name)
  }

  const first = URL.parse(String(start))
  if (!first) throw new TypeError(`Failed to parse URL from ${String(start)}`)
  // Without the signal: aborting an unread one throws inside Node, where nothing can catch it.
  if (first.protocol === 'data:') return globalThis.fetch(first)
  let url = first
  try {
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
      if (!/^https?:$/.test(url.protocol)) throw new Error(`only http and https can be fetched, not ${url.protocol}`)
      const isTrusted = trustedOrigin !== undefined && url.origin === new URL(trustedOrigin).origin
      if (trustedOrigin !== undefined && !isTrusted) drop((name) => !HARMLESS_HEADERS.includes(name))
      for (const name of isTrusted ? [] : trustedParameters)
        if (url.searchParams.has(name)) url.searchParams.delete(name)
      const hop = beforeSend?.({ url, headers, body }) ?? { url, headers, body }
      const dispatcher = await routeTo(hop.url, isTrusted || isAllowed(hop.url, allowHosts))
      const sent = { method, headers: [...hop.headers], body: hop.body }
      const response = await fetch(hop.url, { ...sent, signal, dispatcher, redirect: 'manual' })

      const { status } = response
      const location = response.headers.get('location')
      if (redirect === 'manual' || location === null || !REDIRECTS.includes(status)) {
        return Object.defineProperty(response as unknown as Response, 'redirected', { value: redirects > 0 })
      }
      await response.body?.cancel()
      if (redirect === 'error') throw new Error('unexpected redirect')
      // Header values arrive as Latin-1, and servers write this one in UTF-8.
      const next = new URL(Buffer.from(location, 'latin1').toString(), url)
      if (next.origin !== url.origin) drop((name) => CREDENTIAL_HEADERS.includes(name))
      if (status === 303 ? !/^HEAD$/i.test(method) : status < 303 && /^POST$/i.test(method)) {
        method = 'GET'
        body = undefined
        drop((name) => BODY_HEADERS.includes(name))
      }
      url = next
    }
    throw new Error(`more than ${MAX_REDIRECTS} redirects`)
  } catch (error) {
    signal?.throwIfAborted()
    throw failure(error as Error)
  }
}

/** undici says only "fetch failed", and keeps the reason one or two errors further down. */
function failure(error: Error): TypeError {
  let cause: Error & { code?: unknown } = error
  while (cause.cause instanceof Error) cause = cause.cause
  const reason = cause instanceof AggregateError ? (cause.errors[0] as Error).message : cause.message
  return Object.assign(new TypeError(`fetch failed: ${reason}`, { cause }), { code: cause.code })
}
