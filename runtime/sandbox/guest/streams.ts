import type * as Web from 'node:stream/web'
import type { Guest } from './guest.ts'

/** The package web-streams-polyfill, and the transforms that are built on it. */
export function streamsModule({ host, load, library }: Guest): object {
  const { ReadableStream, WritableStream, TransformStream } = library<typeof Web>('streams')
  const { bytesOfData, joined } = load('encoding')

  /** Gives out what `convert` makes of each chunk and `finish` of the end, unless that is empty. */
  class Converter<Chunk> extends TransformStream<Chunk, ArrayLike<unknown>> {
    constructor(convert: (chunk: Chunk) => ArrayLike<unknown>, finish: () => ArrayLike<unknown>) {
      const put = (output: ArrayLike<unknown>, controller: Web.TransformStreamDefaultController): void => {
        if (output.length > 0) controller.enqueue(output)
      }
      // As in Node, there is room for some input, so that a body may write and close before it starts to read.
      const room = { highWaterMark: 16_384 }
      super(
        {
          transform: (chunk, controller) => put(convert(chunk), controller),
          flush: (controller) => put(finish(), controller),
        },
        undefined,
        room,
      )
    }
  }

  class TextDecoderStream extends Converter<Uint8Array> {
    constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean }) {
      const decoder = new TextDecoder(encoding, options)
      super(
        (bytes) => decoder.decode(bytes, { stream: true }),
        () => decoder.decode(),
      )
    }
  }

  class TextEncoderStream extends Converter<unknown> {
    constructor() {
      let halfCharacter = ''
      const convert = (chunk: unknown): Uint8Array => {
        const text = halfCharacter + String(chunk)
        halfCharacter = /[\uD800-\uDBFF]/.test(text.slice(-1)) ? text.slice(-1) : ''
        return new TextEncoder().encode(halfCharacter ? text.slice(0, -1) : text)
      }
      super(convert, () => new TextEncoder().encode(halfCharacter))
    }
  }

  /** zlib gets the whole input at its end, so that no native state is left when a call is cut off. */
  class ZlibStream extends Converter<unknown> {
    constructor(operation: 'compress' | 'decompress', format: string) {
      if (!['gzip', 'deflate', 'deflate-raw', 'brotli'].includes(format))
        throw new TypeError('The format must be gzip, deflate, deflate-raw or brotli.')
      const chunks: Uint8Array[] = []
      const keep = (chunk: unknown): never[] => {
        chunks.push(bytesOfData(chunk))
        return []
      }
      super(keep, () => host<Uint8Array>(operation, format, joined(chunks)))
    }
  }

  class CompressionStream extends ZlibStream {
    constructor(format: string) {
      super('compress', format)
    }
  }

  class DecompressionStream extends ZlibStream {
    constructor(format: string) {
      super('decompress', format)
    }
  }

  const transforms = { TextDecoderStream, TextEncoderStream, CompressionStream, DecompressionStream }
  return { ReadableStream, WritableStream, TransformStream, ...transforms }
}
