import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '../core/errors.ts'
import { isRecord } from '../core/schema.ts'

/** Each gets what the page sent, unchecked, and a signal that fires when the page gives the request up. */
export type Endpoints = Readonly<Record<string, (payload: Record<string, unknown>, signal: AbortSignal) => unknown>>

/** A failure travels inside the value: the page cannot parse an error code that is not the host's own. */
type Reply = { ok: true; value: { result: unknown } | { failure: string } }

interface Connection {
  readonly rpc: {
    handle(
      channel: string,
      handler: (endpoint: string, payload: unknown, signal: AbortSignal) => Promise<Reply>,
      options: { authority: 'loopback' },
    ): unknown
  }
  /** In later hosts, which keep `rpc.handle` for themselves. */
  readonly fetch?: {
    register(route: {
      path: string
      methods: string[]
      requestBody: 'buffered'
      fetch(request: Request): Promise<Response>
    }): () => void
  }
}

/** Answers the page's `openChannel`, behind the host's checks of origin and host. Without a page this does nothing. */
export function serveChannel(ctx: Context, name: string, endpoints: Endpoints): void {
  async function answer(endpoint: string, payload: unknown, signal: AbortSignal): Promise<Reply> {
    try {
      const handler = Object.hasOwn(endpoints, endpoint) ? endpoints[endpoint] : undefined
      if (!handler || !isRecord(payload)) throw new Error(`The request "${endpoint}" is not known. Reload the page.`)
      return { ok: true, value: { result: await handler(payload, signal) } }
    } catch (error) {
      return { ok: true, value: { failure: messageOf(error) } }
    }
  }

  ctx.inject(['webServer', 'connection'], (web) => {
    const { rpc, fetch: routes } = Reflect.get(web, 'connection') as Connection
    if (!routes) return void rpc.handle(`/${name}`, answer, { authority: 'loopback' })
    for (const endpoint of Object.keys(endpoints)) {
      const fetch = async (request: Request): Promise<Response> => {
        if (!request.headers.get('content-type')?.startsWith('application/json'))
          return new Response(null, { status: 415 })
        const { rpcId, payload } = (await request.json()) as Record<string, unknown>
        return Response.json({
          type: 'server-response',
          rpcId,
          result: await answer(endpoint, payload, request.signal),
        })
      }
      const path = `/api/${name}/${endpoint}`
      web.effect(() => routes.register({ path, methods: ['POST'], requestBody: 'buffered', fetch }))
    }
  })
}
