export interface FetchRequest {
  readonly method?: string
  readonly headers?: ConstructorParameters<typeof Headers>[0]
  readonly body?: string | Uint8Array
  readonly redirect?: 'follow' | 'manual' | 'error'
  readonly signal?: AbortSignal
}

/** What is sent to one URL on the way through a request's redirects. */
export interface Hop {
  readonly url: URL
  readonly headers: Headers
  readonly body: FetchRequest['body']
}

export interface FetchPolicy {
  /** Gives what is really sent in place of each hop. The next hop is made from the one that it was given. */
  readonly beforeSend?: (hop: Hop) => Hop
  /** Local or private hosts that may be reached: `host`, `host:port` or `*.domain`. */
  readonly allowHosts?: readonly string[]
  /**
   * An origin (or a URL on it) that is always reachable. The caller's headers are meant for it alone: a request to any
   * other origin carries only `accept` and `content-type`.
   */
  readonly trustedOrigin?: string
  /** Query parameters that are meant for that origin alone. A redirect often keeps the query. */
  readonly trustedParameters?: readonly string[]
}

const NODE_AGENT = Symbol.for('undici.globalDispatcher.1')

let loading: ReturnType<typeof load> | undefined

/**
 * `fetch` that refuses loopback, private and link-local addresses at every redirect, and uses the user's proxy.
 * A failure is a TypeError whose message gives the cause, with the cause's `code`; an abort rejects with its reason.
 */
export async function guardedFetch(
  url: string | URL,
  request: FetchRequest = {},
  policy: FetchPolicy = {},
): Promise<Response> {
  const { follow } = await (loading ??= load())
  return follow(url, request, policy)
}

/** Loading undici replaces the agent of Node's own fetch, which carries dsh's requests to the model. This puts it back. */
async function load(): Promise<typeof import('./follow.ts')> {
  // Node makes its agent when one of its fetch classes is first used.
  void new Headers()
  const agent: unknown = Reflect.get(globalThis, NODE_AGENT)
  const module = await import('./follow.ts')
  if (agent) Reflect.set(globalThis, NODE_AGENT, agent)
  return module
}
