import type { Guest } from './guest.ts'

/** Bytes that arrive a chunk at a time, so that they count against the call's memory and not against dsh's. */
export interface Source {
  read(): Promise<Uint8Array | undefined>
  cancel(): void
  /** Reads all the bytes as text, where that is not plain UTF-8. */
  decode?(bytes: Uint8Array): Promise<string> | string
}

export interface Content {
  readonly headers: Headers
  readonly bodyUsed: boolean
  bytes(): Promise<Uint8Array>
}

interface BodyModule {
  readonly Body: new (headers: Headers, source: Source | undefined) => Content
  /** What `init.body` stands for. It gives `headers` a content type if they have none. */
  sourceOf(body: unknown, headers: Headers): Source | undefined
  /** A second source of the same bytes. */
  fork(content: Content): Source | undefined
  hasBody(content: Content): boolean
}

/** What Request and Response share. The streams library is loaded only for a body that asks for a stream. */
export function bodyModule({ load }: Guest): BodyModule {
  const { bytesOf, joined } = load('encoding')
  let fork!: BodyModule['fork']
  let hasBody!: BodyModule['hasBody']

  async function readAll(source: Source | undefined): Promise<Uint8Array> {
    const chunks: Uint8Array[] = []
    for (let chunk = await source?.read(); chunk; chunk = await source?.read()) chunks.push(chunk)
    return joined(chunks)
  }

  function inOneChunk(whole: () => Uint8Array | Promise<Uint8Array>): Source {
    let isRead = false
    const read = async (): Promise<Uint8Array | undefined> => {
      if (isRead) return undefined
      isRead = true
      return whole()
    }
    return { read, cancel() {} }
  }

  function fromStream(stream: ReadableStream<unknown>): Source {
    let reader: ReadableStreamDefaultReader<unknown> | undefined
    return {
      async read() {
        const { done, value } = await (reader ??= stream.getReader()).read()
        if (done || value instanceof Uint8Array) return value as Uint8Array | undefined
        throw new TypeError('Each chunk of a body must be a Uint8Array.')
      },
      cancel: () => void (reader ?? stream).cancel(),
    }
  }

  function encoded(body: unknown, tag: string): { bytes: Uint8Array; type?: string } {
    const bytes = bytesOf(body)
    if (bytes) return { bytes: new Uint8Array(bytes) }
    if (tag === 'FormData') return load('form').encodeForm(body as FormData)
    if (tag === 'Blob' || tag === 'File')
      return { bytes: load('blob').contentOf(body)!.slice(), type: (body as Blob).type }
    const type = tag === 'URLSearchParams' ? 'application/x-www-form-urlencoded' : 'text/plain'
    return { bytes: new TextEncoder().encode(String(body)), type: `${type};charset=UTF-8` }
  }

  function sourceOf(body: unknown, headers: Headers): Source | undefined {
    if (body === undefined || body === null) return undefined
    const tag = Object.prototype.toString.call(body).slice(8, -1)
    if (tag === 'ReadableStream') return fromStream(body as ReadableStream)
    const { bytes, type } = encoded(body, tag)
    if (type && !headers.has('content-type')) headers.set('content-type', type)
    return inOneChunk(() => bytes)
  }

  class Body {
    readonly #headers: Headers
    #source: Source | undefined
    #stream: ReadableStream | undefined
    #isUsed = false

    static {
      hasBody = (content) => (content as Body).#source !== undefined
      fork = (content) => (content as Body).#fork()
    }

    constructor(headers: Headers, source: Source | undefined) {
      this.#headers = headers
      this.#source = source
    }

    get headers(): Headers {
      return this.#headers
    }

    get bodyUsed(): boolean {
      return this.#isUsed
    }

    get body(): ReadableStream | null {
      if (!this.#source) return null
      const pull = async (controller: ReadableStreamDefaultController): Promise<void> => {
        const chunk = await this.#use()?.read()
        if (chunk) controller.enqueue(chunk)
        else controller.close()
      }
      return (this.#stream ??= new ReadableStream({ pull, cancel: () => this.#use()?.cancel() }, { highWaterMark: 0 }))
    }

    async bytes(): Promise<Uint8Array> {
      this.#requireUnused()
      return readAll(this.#use())
    }

    async arrayBuffer(): Promise<ArrayBufferLike> {
      return (await this.bytes()).buffer
    }

    async text(): Promise<string> {
      const bytes = await this.bytes()
      return this.#source?.decode?.(bytes) ?? new TextDecoder().decode(bytes)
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

    async blob(): Promise<Blob> {
      const bytes = (await this.bytes()) as Uint8Array<ArrayBuffer>
      return new Blob([bytes], { type: this.#headers.get('content-type') ?? '' })
    }

    async formData(): Promise<object> {
      return load('form').decodeForm(await this.bytes(), this.#headers.get('content-type') ?? '')
    }

    #use(): Source | undefined {
      this.#isUsed = this.#source !== undefined
      return this.#source
    }

    #requireUnused(): void {
      if (this.#isUsed || this.#stream?.locked) throw new TypeError('Body is unusable: Body has already been read')
    }

    #fork(): Source | undefined {
      this.#requireUnused()
      const source = this.#source
      if (!source) return undefined
      let bytes: Promise<Uint8Array> | undefined
      const branch = (): Source => ({
        ...inOneChunk(async () => (await (bytes ??= readAll(source))).slice()),
        decode: source.decode,
      })
      this.#source = branch()
      return branch()
    }
  }

  return { Body, sourceOf, fork, hasBody }
}
