import type { Guest } from './guest.ts'
import type { ResponseHead } from './messages.ts'

export function fetchModule({ host, load, nextId }: Guest): { fetch: object } {
  const { request } = load('requests')
  const messages = load('messages')

  /** Only dsh's process knows every charset and reads `<meta>` tags, so it gets all but plain UTF-8. */
  function decode(bytes: Uint8Array, { headers }: ResponseHead, origin: Error): Promise<string> | string {
    const contentType = headers.find(([name]) => name === 'content-type')?.[1] ?? ''
    const namesAnother = /charset\s*=(?!\s*["']?utf-?8)/i.test(contentType)
    if (!namesAnother && host('isUtf8', bytes)) return new TextDecoder().decode(bytes)
    return request<string>({ origin }, 'fetch.decode', bytes, contentType)
  }

  async function fetch(input: unknown, init?: RequestInit | null): Promise<object> {
    const origin = new Error()
    const outgoing = new messages.Request(input, init)
    const { url, method, redirect, headers, signal } = outgoing
    const body = load('body').hasBody(outgoing) ? await outgoing.bytes() : undefined
    const options = JSON.stringify({ method, redirect, headers: [...headers] })
    const id = nextId()
    let isOpen = false
    const cancel = (): void => {
      if (isOpen) host('notify', 'fetch.cancel', id)
      isOpen = false
    }
    const onSent = (): void => {
      isOpen = true
      signal?.addEventListener('abort', cancel)
    }
    const answer = await request<string>({ origin, signal, onSent }, 'fetch', id, url, options, body)
    const head = JSON.parse(answer) as ResponseHead
    const read = (): Promise<Uint8Array | undefined> => request({ origin, signal }, 'fetch.read', id)
    return messages.received(head, { read, cancel, decode: (bytes) => decode(bytes, head, origin) })
  }

  return { fetch }
}
