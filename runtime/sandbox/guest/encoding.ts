import type { Guest } from './guest.ts'

interface EncodingModule {
  readonly TextEncoder: object
  readonly TextDecoder: object
  atob(base64: unknown): string
  btoa(latin1: unknown): string
  /** A view of any kind of buffer, or undefined for what is none. */
  bytesOf(data: unknown): Uint8Array | undefined
  joined(chunks: readonly Uint8Array[]): Uint8Array
}

/** Text and bytes. The process converts them, so the answers are Node's own. */
export function encodingModule({ host, nextId }: Guest): EncodingModule {
  function bytesOf(data: unknown): Uint8Array | undefined {
    if (data instanceof Uint8Array) return data
    if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    return data instanceof ArrayBuffer || data instanceof SharedArrayBuffer ? new Uint8Array(data) : undefined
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

  class TextEncoder {
    readonly encoding = 'utf-8'

    encode(text: unknown = ''): Uint8Array {
      return host('toBytes', String(text), 'utf8')
    }

    encodeInto(text: unknown, target: Uint8Array): { read: number; written: number } {
      return JSON.parse(host<string>('encodeInto', String(text), target)) as { read: number; written: number }
    }
  }

  class TextDecoder {
    readonly #id = nextId()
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
      return host('decode', this.#id, this.encoding, this.fatal, this.ignoreBOM, bytes, Boolean(options?.stream))
    }
  }

  return {
    TextEncoder,
    TextDecoder,
    atob: (base64) => host('atob', String(base64)),
    btoa: (latin1) => host('btoa', String(latin1)),
    bytesOf,
    joined,
  }
}
