// Talks to a running `dsh web` as its page does.

export interface WebApi {
  /** The origin, as in `http://127.0.0.1:4000`. */
  readonly url: string
  /** The address for a browser. On a host with a login, it holds the token. */
  readonly loginUrl: string
  /** Calls a method such as `session.create`, and returns the value. */
  api(method: string, payload: object): Promise<unknown>
}

/** `loginUrl` is the address that dsh printed. */
export async function connect(loginUrl: string): Promise<WebApi> {
  const { origin: url, searchParams } = new URL(loginUrl)
  if (!searchParams.has('token')) return { url, loginUrl, api: (method, payload) => post(url, method, payload, {}) }
  const headers = { cookie: await logIn(loginUrl) }
  // The hosts that have a login also write a method with a slash, and name its argument.
  return {
    url,
    loginUrl,
    api: (method, request) => post(url, method.replace('.', '/'), { args: { request } }, headers),
  }
}

async function logIn(loginUrl: string): Promise<string> {
  const response = await fetch(loginUrl, { redirect: 'manual' })
  const body = await response.text()
  const cookies = response.headers.getSetCookie().map((cookie) => cookie.split(';')[0])
  if (cookies.length === 0)
    throw new Error(`dsh web refused its own login token with status ${response.status}: ${body}`)
  return cookies.join('; ')
}

async function post(url: string, method: string, payload: object, headers: Record<string, string>): Promise<unknown> {
  const response = await fetch(`${url}/api/${method}`, {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify({ type: 'client-request', rpcId: crypto.randomUUID(), method, payload }),
  })
  const body = await response.text()
  const result = response.ok ? (JSON.parse(body) as { result: { ok: boolean; value: unknown } }).result : undefined
  if (!result?.ok) throw new Error(`${method} failed with status ${response.status}: ${body}`)
  return result.value
}
