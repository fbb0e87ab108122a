import type { Guest } from './guest.ts'

export interface ResponseHead {
  readonly status: number
  readonly statusText: string
  readonly url: string
  readonly redirected: boolean
  readonly headers: [string, string][]
  readonly hasBody: boolean
}

/** A body that arrives a chunk at a time, so that it counts against the call's memory and not against dsh's. */
interface Source {
  read(): Promise<Uint8Array | undefined>
  cancel(): void
}

export function responseModule({ load }: Guest): { createResponse(head: ResponseHead, source: Source): object } {
  async function readAll(source: Source): Promise<Uint8Array> {
    const chunks: Uint8Array[] = []
    for (let chunk = await source.read(); chunk; chunk = await source.read()) chunks.push(chunk)
    const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0))
    let offset = 0
    for (const chunk of chunks) {
      bytes.set(chunk, offset)
      offset += chunk.length
    }
    return bytes
  }

  function sourceOf(whole: () => Promise<Uint8Array>): Source {
    let isRead = false
    const read = async (): Promise<Uint8Array | undefined> => {
      if (isRead) return undefined
      isRead = true
      return (await whole()).slice()
    }
    return { read, cancel() {} }
  }

  class Response {
    readonly #head: ResponseHead
    readonly #headers: Headers
    #source: Source
    #isUsed = false

    constructor(head: ResponseHead, source: Source) {
      this.#head = head
      this.#headers = new Headers(head.headers)
      this.#source = source
      const { status, statusText, url, redirected } = head
      Object.assign(this, { ok: status >= 200 && status < 300, status, statusText, url, redirected })
    }

    get headers(): Headers {
      return this.#headers
    }

    get bodyUsed(): boolean {
      return this.#isUsed
    }

    get body(): object | null {
      const read = async (): Promise<{ done: boolean; value?: Uint8Array }> => {
        this.#isUsed = true
        const value = await this.#source.read()
        return { done: !value, value }
      }
      const cancel = async (): Promise<void> => this.#source.cancel()
      const iterator = { next: read, return: () => cancel().then(() => ({ done: true })) }
      const getReader = (): object => ({ read, cancel, releaseLock() {} })
      return this.#head.hasBody ? { getReader, cancel, [Symbol.asyncIterator]: () => iterator } : null
    }

    async bytes(): Promise<Uint8Array> {
      if (this.#isUsed) throw new TypeError('Body is unusable: Body has already been read')
      this.#isUsed = this.#head.hasBody
      return readAll(this.#source)
    }

    async arrayBuffer(): Promise<ArrayBufferLike> {
      return (await this.bytes()).buffer
    }

    async text(): Promise<string> {
      return new (load('decoder').TextDecoder)().decode(await this.bytes())
    }

    async json(): Promise<unknown> {
      const origin = new Error()
      const text = await this.text()
      try {
        return JSON.parse(text)
      } catch (error) {
        throw Object.assign(error as Error, { stack: origin.stack })
      }
    }

    clone(): Response {
      if (this.#isUsed) throw new TypeError('Response.clone: Body has already been consumed.')
      const source = this.#source
      let bytes: Promise<Uint8Array> | undefined
      const whole = (): Promise<Uint8Array> => (bytes ??= readAll(source))
      this.#source = sourceOf(whole)
      return new Response(this.#head, sourceOf(whole))
    }
  }

  return { createResponse: (head, source) => new Response(head, source) }
}
