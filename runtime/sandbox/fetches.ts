import { type FetchRequest, guardedFetch } from '../net/index.ts'
import type { SandboxConfig } from './config.ts'
import type { ResponseHead } from './guest/response.ts'

/** Each may hold a socket and a buffer in dsh's process. */
const MAX_UNREAD = 1000

interface Open {
  readonly controller: AbortController
  reader?: ReadableStreamDefaultReader<Uint8Array>
}

/** The requests of one call. A response's body is read only as the sandbox asks for it. */
export class Fetches {
  readonly #config: SandboxConfig
  readonly #open = new Map<number, Open>()

  constructor(config: SandboxConfig) {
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
      const response = await guardedFetch(url, request, { allowHosts })
      open.reader = response.body?.getReader()
      const { status, statusText, redirected } = response
      return {
        status,
        statusText,
        url: response.url,
        redirected,
        headers: [...response.headers],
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

  cancel(id: number): void {
    this.#open.get(id)?.controller.abort()
    this.#open.delete(id)
  }

  close(): void {
    for (const id of this.#open.keys()) this.cancel(id)
  }
}
