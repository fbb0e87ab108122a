import type { Guest } from './guest.ts'

interface EncodingModule {
  readonly TextEncoder: object
  readonly TextDecoder: object
  atob(base64: unknown): string
  btoa(latin1: unknown): string
  /** A view of any kind of buffer, or undefined for what is none. */
  bytesOf(data: unknown): Uint8Array | undefined
  /** A copy of the bytes of a buffer or a text, as Node's functions take either. */
  bytesOfData(data: unknown, encoding?: string): Uint8Array
  joined(chunks: readonly Uint8Array[]): Uint8Array
}

/** Text and bytes. The process converts them, so the answers are Node's own. */
export function encodingModule({ host, nextId }: Guest): EncodingModule {
  function bytesOf(data: unknown): Uint8Array | undefined {
    if (data instanceof Uint8Array) return data
    if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    return data instanceof ArrayBuffer || data instanceof SharedArrayBuffer ? new Uint8Array(data) : undefined
  }

  function bytesOfData(data: unknown, encoding = 'utf8'): Uint8Array {
    if (typeof data === 'string') return host('toBytes', data, encoding)
    const bytes = bytesOf(data)
    if (bytes) return new Uint8Array(bytes)
    throw new TypeError('The data must be text or bytes.')
  }

  function joined(chunks: readonly Uint8Array[]): Uint8Array {
    const bytes = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0))
    let offset = 0
    for (const chunk of chunks) {
      bytes.set(chunk, offset)
      offset += chunk.length
    }
    return bytes
  }

  /** Short ASCII is quicker to convert here than to send across. */
  const MAX_SHORT = 48

  function shortAsciiBytes(text: string): Uint8Array | undefined {
    if (text.length > MAX_SHORT || /[^\0-\x7F]/.test(text)) return undefined
    const bytes = new Uint8Array(text.length)
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index)
    return bytes
  }

  function shortAsciiText(bytes: Uint8Array): string | undefined {
    const isAscii = bytes.length <= MAX_SHORT && bytes.every((byte) => byte < 0x80)
    return isAscii ? Reflect.apply(String.fromCharCode, undefined, bytes) : undefined
  }

  class TextEncoder {
    readonly encoding = 'utf-8'

    encode(text: unknown = ''): Uint8Array {
      return shortAsciiBytes(String(text)) ?? host('toBytes', String(text), 'utf8')
    }

    encodeInto(text: unknown, target: Uint8Array): { read: number; written: number } {
      return JSON.parse(host<string>('encodeInto', String(text), target)) as { read: number; written: number }
    }
  }

  class TextDecoder {
    readonly #id = nextId()
    #isInStream = false
    readonly encoding: string
    readonly fatal: boolean
    readonly ignoreBOM: boolean

    constructor(label: unknown = 'utf-8', options?: { fatal?: unknown; ignoreBOM?: unknown } | null) {
      this.encoding = label === 'utf-8' ? label : host<string>('encodingOf', String(label))
      this.fatal = Boolean(options?.fatal)
      this.ignoreBOM = Boolean(options?.ignoreBOM)
    }

    decode(data: unknown = new Uint8Array(), options?: { stream?: unknown } | null): string {
      const bytes = bytesOf(data)
      if (!bytes) throw new TypeError('The "input" argument must be an ArrayBuffer or a view of one.')
      const isWhole = !this.#isInStream && !options?.stream
      this.#isInStream = Boolean(options?.stream)
      const short = isWhole && this.encoding === 'utf-8' ? shortAsciiText(bytes) : undefined
      return short ?? host('decode', this.#id, this.encoding, this.fatal, this.ignoreBOM, bytes, this.#isInStream)
    }
  }

  return {
    TextEncoder,
    TextDecoder,
    atob: (base64) => host('atob', String(base64)),
    btoa: (latin1) => host('btoa', String(latin1)),
    bytesOf,
    bytesOfData,
    joined,
  }
}
