import type { Guest } from './guest.ts'

/** The package `buffer`, with Node's own text conversions: they are many times faster, and know base64url. */
export function bufferModule({ host, library }: Guest): { Buffer: BufferConstructor } {
  const { Buffer: Bytes } = library<{ Buffer: BufferConstructor }>('buffer')
  const from = Bytes.from as (...args: unknown[]) => Buffer
  const { byteLength } = Bytes
  const prototype = Bytes.prototype as Buffer
  const nameOf = (encoding: unknown): string => (typeof encoding === 'string' && encoding ? encoding : 'utf8')

  Object.assign(Bytes, {
    from(value: unknown, encodingOrOffset: unknown, length: unknown): Buffer {
      if (typeof value !== 'string') return from(value, encodingOrOffset, length)
      return Object.setPrototypeOf(host('toBytes', value, nameOf(encodingOrOffset)), prototype) as Buffer
    },
    byteLength: (value: string | Uint8Array, encoding: unknown): number =>
      typeof value === 'string' ? host('byteLength', value, nameOf(encoding)) : byteLength(value),
    isEncoding: (encoding: unknown): boolean => host('isEncoding', String(encoding)),
  })
  prototype.toString = function (this: Buffer, encoding, start, end) {
    return host('toText', this, nameOf(encoding), start, end)
  }
  return { Buffer: Bytes }
}
