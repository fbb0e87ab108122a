import { type FetchRequest, guardedFetch } from '../net/index.ts'
import type { SandboxConfig } from './config.ts'
import type { ResponseHead } from './guest/messages.ts'
import type { Keys } from './keys.ts'

/** Each may hold a socket and a buffer in dsh's process. */
const MAX_UNREAD = 1000

interface Open {
  readonly controller: AbortController
  reader?: ReadableStreamDefaultReader<Uint8Array>
}

/** The requests of one call. A response's body is read only as the sandbox asks for it. */
export class Fetches {
  readonly #config: SandboxConfig
  readonly #keys: Keys
  readonly #open = new Map<number, Open>()

  constructor(config: SandboxConfig, keys: Keys) {
    this.#keys = keys
    this.#config = config
  }

  async start(id: number, url: string, { method, headers, redirect, body }: FetchRequest): Promise<ResponseHead> {
    const { allowNetwork, allowHosts } = this.#config
    if (!allowNetwork)
      throw new TypeError('fetch is disabled: allowNetwork is false. Ask the user to turn network access on.')
    if (this.#open.size >= MAX_UNREAD || this.#open.has(id)) {
      throw new TypeError(`${MAX_UNREAD} responses are still unread. Read each, or call response.body.cancel().`)
    }
    const open: Open = { controller: new AbortController() }
    this.#open.set(id, open)
    try {
      const request = { method, headers, redirect, body, signal: open.controller.signal }
      const keys = this.#keys
      const beforeSend = keys.isEmpty ? undefined : keys.sender()
      const response = await guardedFetch(url, request, { allowHosts, beforeSend })
      open.reader = (keys.isEmpty ? response.body : response.body?.pipeThrough(keys.masking()))?.getReader()
      const mask = (text: string): string => keys.secrets.mask(text)
      const safeHeaders = [...response.headers].filter(([name]) => mask(name) === name)
      return {
        status: response.status,
        statusText: mask(response.statusText),
        url: mask(response.url),
        redirected: response.redirected,
        headers: safeHeaders.map(([name, value]) => [name, mask(value)]),
        hasBody: !!open.reader,
      }
    } finally {
      if (!open.reader) this.#open.delete(id)
    }
  }

  async read(id: number): Promise<Uint8Array | undefined> {
    let chunk: Uint8Array | undefined
    try {
      chunk = (await this.#open.get(id)?.reader?.read())?.value
      return chunk
    } finally {
      if (!chunk) this.#open.delete(id)
    }
  }

  /** A response's text in the charset that it declares. As in Node, bytes that are no text still give some. */
  async decode(bytes: Uint8Array, contentType: string): Promise<string> {
    const { decodeBody } = await import('../net/charset.ts')
    return this.#keys.secrets.mask(decodeBody(bytes, contentType).text || new TextDecoder().decode(bytes))
  }

  cancel(id: number): void {
    this.#open.get(id)?.controller.abort()
    this.#open.delete(id)
  }

  close(): void {
    for (const id of this.#open.keys()) this.cancel(id)
  }
}
