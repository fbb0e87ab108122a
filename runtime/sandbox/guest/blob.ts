import type { Guest } from './guest.ts'

interface BlobModule {
  readonly Blob: object
  readonly File: object
  /** A Blob's own bytes, not copied, or undefined for what is no Blob. */
  contentOf(blob: unknown): Uint8Array | undefined
}

export function blobModule({ load }: Guest): BlobModule {
  const { bytesOf, joined } = load('encoding')
  const contents = new WeakMap<object, Uint8Array>()
  const contentOf = (blob: unknown): Uint8Array | undefined => contents.get(blob as object)

  class Blob {
    readonly size: number
    readonly type: string

    constructor(parts: Iterable<unknown> = [], { type = '' }: { type?: unknown } = {}) {
      if (typeof parts !== 'object') throw new TypeError('The parts of a Blob must be an array.')
      const encoded = (part: unknown): Uint8Array => new TextEncoder().encode(String(part))
      const bytes = joined(Array.from(parts, (part) => contentOf(part) ?? bytesOf(part) ?? encoded(part)))
      contents.set(this, bytes)
      this.size = bytes.length
      this.type = String(type).toLowerCase()
    }

    async bytes(): Promise<Uint8Array> {
      return contentOf(this)!.slice()
    }

    async arrayBuffer(): Promise<ArrayBufferLike> {
      return (await this.bytes()).buffer
    }

    async text(): Promise<string> {
      return new TextDecoder().decode(contentOf(this))
    }

    slice(start?: number, end?: number, type?: string): Blob {
      return new Blob([contentOf(this)!.subarray(start, end)], { type })
    }

    stream(): object | null {
      return new Response(contentOf(this) as Uint8Array<ArrayBuffer>).body
    }

    get [Symbol.toStringTag](): string {
      return 'Blob'
    }
  }

  class File extends Blob {
    readonly name: string
    readonly lastModified: number

    constructor(parts: Iterable<unknown>, name: unknown, options: { type?: unknown; lastModified?: unknown } = {}) {
      super(parts, options)
      this.name = String(name)
      this.lastModified = Number(options.lastModified ?? Date.now())
    }

    override get [Symbol.toStringTag](): string {
      return 'File'
    }
  }

  return { Blob, File, contentOf }
}
