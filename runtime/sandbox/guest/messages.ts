import type { Content, Source } from './body.ts'
import type { Guest } from './guest.ts'

export interface ResponseHead {
  readonly status: number
  readonly statusText: string
  readonly url: string
  readonly redirected: boolean
  readonly headers: [string, string][]
  readonly hasBody: boolean
}

interface Outgoing extends Content, Pick<Request, 'url' | 'method' | 'redirect'> {
  readonly signal: AbortSignal | null
}

interface MessagesModule {
  readonly Request: new (input: unknown, init?: RequestInit | null) => Outgoing
  readonly Response: object
  received(head: ResponseHead, source: Source): object
}

export function messagesModule({ load }: Guest): MessagesModule {
  const { Body, sourceOf, fork } = load('body')
  /** Lets a Response be made from a source, by code in this module only. */
  const SOURCE = Symbol('source')

  function parsedUrl(input: unknown): string {
    const url = URL.parse(String(input))
    if (!url) throw new TypeError(`Failed to parse URL from ${String(input)}`)
    return url.href
  }

  class Request extends Body {
    readonly url: string
    readonly method: string
    readonly redirect: Outgoing['redirect']
    readonly signal: AbortSignal | null

    constructor(input: unknown, init?: RequestInit | null) {
      const original = input instanceof Request ? input : undefined
      const headers = new Headers(init?.headers ?? original?.headers)
      const source = sourceOf(init?.body, headers) ?? (original && fork(original))
      super(headers, source)
      const method = String(init?.method ?? original?.method ?? 'GET')
      this.url = original?.url ?? parsedUrl(input)
      this.method = /^(get|head|post|put|patch|delete|options)$/i.test(method) ? method.toUpperCase() : method
      this.redirect = init?.redirect ?? original?.redirect ?? 'follow'
      this.signal = init?.signal ?? original?.signal ?? null
      if (source && /^(GET|HEAD)$/.test(this.method))
        throw new TypeError('Request with GET/HEAD method cannot have body.')
      if (!['follow', 'manual', 'error'].includes(this.redirect))
        throw new TypeError('redirect must be follow, manual or error.')
    }

    clone(): Request {
      return new Request(this)
    }

    get [Symbol.toStringTag](): string {
      return 'Request'
    }
  }

  class Response extends Body {
    readonly ok: boolean
    readonly status: number
    readonly statusText: string
    readonly url: string = ''
    readonly redirected: boolean = false

    constructor(body?: unknown, init?: (ResponseInit & { [SOURCE]?: Source }) | null) {
      const headers = new Headers(init?.headers)
      super(headers, init?.[SOURCE] ?? sourceOf(body, headers))
      this.status = Number(init?.status ?? 200)
      this.statusText = String(init?.statusText ?? '')
      this.ok = this.status >= 200 && this.status < 300
    }

    static json(value: unknown, init?: ResponseInit): Response {
      const headers = new Headers(init?.headers)
      if (!headers.has('content-type')) headers.set('content-type', 'application/json')
      return new Response(JSON.stringify(value), { ...init, headers })
    }

    clone(): Response {
      return responseOf(this, fork(this))
    }

    get [Symbol.toStringTag](): string {
      return 'Response'
    }
  }

  function responseOf(head: ResponseHead | Response, source: Source | undefined): Response {
    const { status, statusText, headers, url, redirected } = head
    return Object.assign(new Response(null, { status, statusText, headers, [SOURCE]: source }), { url, redirected })
  }

  return { Request, Response, received: (head, source) => responseOf(head, head.hasBody ? source : undefined) }
}
