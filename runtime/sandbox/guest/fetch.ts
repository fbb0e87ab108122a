import type { Guest } from './guest.ts'
import type { ResponseHead } from './response.ts'

export function fetchModule({ host, load }: Guest): { fetch: object } {
  const { request, bytesOf } = load('requests')
  let lastId = 0

  function encodeBody(body: unknown, headers: Headers): string | Uint8Array | undefined {
    if (body === undefined || body === null) return undefined
    const bytes = bytesOf(body)
    if (bytes) return bytes.slice()
    const type = body instanceof URLSearchParams ? 'application/x-www-form-urlencoded' : 'text/plain'
    if (!headers.has('content-type')) headers.set('content-type', `${type};charset=UTF-8`)
    return String(body)
  }

  async function fetch(url: unknown, init?: RequestInit | null): Promise<object> {
    const { method = 'GET', redirect = 'follow', signal } = init ?? {}
    const origin = new Error()
    const id = ++lastId
    const headers = new Headers(init?.headers)
    const body = encodeBody(init?.body, headers)
    const options = JSON.stringify({ method: String(method), redirect, headers: [...headers] })
    let isOpen = false
    const cancel = (): void => {
      if (isOpen) host('notify', 'fetch.cancel', id)
      isOpen = false
    }
    const onSent = (): void => {
      isOpen = true
      signal?.addEventListener('abort', cancel)
    }
    const head = await request<string>({ origin, signal, onSent }, 'fetch', id, String(url), options, body)
    const read = (): Promise<Uint8Array | undefined> => request({ origin, signal }, 'fetch.read', id)
    return load('response').createResponse(JSON.parse(head) as ResponseHead, { read, cancel })
  }

  return { fetch }
}
