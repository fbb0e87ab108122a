// The process's side of guest/zlib.ts and the compression streams.
import type { Operations } from './realm.ts'

const METHODS = {
  gzip: ['gzipSync', 'gunzipSync'],
  deflate: ['deflateSync', 'inflateSync'],
  'deflate-raw': ['deflateRawSync', 'inflateRawSync'],
  brotli: ['brotliCompressSync', 'brotliDecompressSync'],
} as const

type Format = keyof typeof METHODS

export function compressionOperations(maxOutputLength: number): Operations {
  function convert(method: (typeof METHODS)[Format][number], bytes: Buffer, level?: number): Buffer {
    try {
      return process.getBuiltinModule('node:zlib')[method](bytes, { maxOutputLength, level })
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException
      throw code === 'ERR_BUFFER_TOO_LARGE' ? new RangeError('Array buffer allocation failed') : new TypeError(message)
    }
  }
  return {
    compress: (format: Format, bytes: Buffer, level?: number) => convert(METHODS[format][0], bytes, level),
    decompress: (format: Format, bytes: Buffer) => convert(METHODS[format][1], bytes),
  }
}
