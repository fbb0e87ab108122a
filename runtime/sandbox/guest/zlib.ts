import type { Guest } from './guest.ts'

/** The functions of `node:zlib` that convert a whole buffer, each with `Sync` and with a callback. */
export function zlibModule({ host, load }: Guest): object {
  const FORMATS = [
    ['gzip', 'gzip', 'gunzip'],
    ['deflate', 'deflate', 'inflate'],
    ['deflate-raw', 'deflateRaw', 'inflateRaw'],
    ['brotli', 'brotliCompress', 'brotliDecompress'],
  ] as const
  const zlib: Record<string, unknown> = {}

  function add(name: string, operation: 'compress' | 'decompress', format: string): void {
    function convert(data?: unknown, options?: unknown): Buffer {
      const { level, ...others } = { ...(options as { level?: number }) }
      const [other] = Object.keys(others)
      if (other) throw new TypeError(`zlib.${name} cannot honour the option ${other}. Its only option is level.`)
      return Buffer.from(host<Uint8Array>(operation, format, load('encoding').bytesOfData(data), level).buffer)
    }
    zlib[`${name}Sync`] = convert
    zlib[name] = (...args: unknown[]): void => {
      const callback = args.pop() as (error: unknown, bytes?: Buffer) => void
      const converted = Promise.resolve().then(() => convert(...args))
      void converted.then((bytes) => callback(null, bytes), callback)
    }
  }

  for (const [format, compressor, decompressor] of FORMATS) {
    add(compressor, 'compress', format)
    add(decompressor, 'decompress', format)
  }
  return zlib
}
