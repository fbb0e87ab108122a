export const STREAMS = `
interface SandboxController<Chunk> {
  readonly desiredSize: number | null
  enqueue(chunk: Chunk): void
  error(reason?: unknown): void
}

type SandboxStep<Args extends unknown[]> = (...args: Args) => unknown

declare class ReadableStream<Chunk = any> {
  constructor(source?: {
    start?: SandboxStep<[SandboxController<Chunk> & { close(): void }]>
    pull?: SandboxStep<[SandboxController<Chunk> & { close(): void }]>
    cancel?: SandboxStep<[unknown]>
  }, strategy?: { highWaterMark?: number })
  static from<Chunk>(chunks: Iterable<Chunk> | AsyncIterable<Chunk>): ReadableStream<Chunk>
  readonly locked: boolean
  getReader(): {
    read(): Promise<{ done: false; value: Chunk } | { done: true; value: undefined }>
    cancel(reason?: unknown): Promise<void>
    releaseLock(): void
  }
  pipeThrough<Output>(transform: TransformStream<Chunk, Output>): ReadableStream<Output>
  pipeTo(target: WritableStream<Chunk>): Promise<void>
  tee(): [ReadableStream<Chunk>, ReadableStream<Chunk>]
  cancel(reason?: unknown): Promise<void>
  [Symbol.asyncIterator](): AsyncIterableIterator<Chunk>
}

declare class WritableStream<Chunk = any> {
  constructor(sink?: { write?: SandboxStep<[Chunk]>; close?: SandboxStep<[]>; abort?: SandboxStep<[unknown]> })
  readonly locked: boolean
  getWriter(): {
    readonly ready: Promise<void>
    write(chunk: Chunk): Promise<void>
    close(): Promise<void>
    abort(reason?: unknown): Promise<void>
    releaseLock(): void
  }
}

declare class TransformStream<Input = any, Output = any> {
  constructor(transformer?: {
    start?: SandboxStep<[SandboxController<Output>]>
    transform?: SandboxStep<[Input, SandboxController<Output>]>
    flush?: SandboxStep<[SandboxController<Output>]>
  })
  readonly writable: WritableStream<Input>
  readonly readable: ReadableStream<Output>
}

declare class TextEncoderStream extends TransformStream<string, Uint8Array> {
  constructor()
}

declare class TextDecoderStream extends TransformStream<BufferSource, string> {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean })
}

type CompressionFormat = 'gzip' | 'deflate' | 'deflate-raw' | 'brotli'

declare class CompressionStream extends TransformStream<BufferSource, Uint8Array> {
  constructor(format: CompressionFormat)
}

declare class DecompressionStream extends TransformStream<BufferSource, Uint8Array> {
  constructor(format: CompressionFormat)
}
`
