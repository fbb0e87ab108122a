// The process's side of guest/encoding.ts, buffer.ts, url.ts and pairs.ts.
import { isUtf8 } from 'node:buffer'
import type { Operations } from './realm.ts'

/** Each holds native memory until its call ends. */
const MAX_STREAMS = 1000

const encoder = new TextEncoder()
const plainDecoder = new TextDecoder()

export const TEXT_OPERATIONS: Operations = {
  toBytes: (text: string, encoding: BufferEncoding) => Buffer.from(text, encoding),
  toText: (bytes: Buffer, encoding: BufferEncoding, start?: number, end?: number) =>
    bytes.toString(encoding, start, end),
  byteLength: (text: string, encoding: BufferEncoding) => Buffer.byteLength(text, encoding),
  encodeInto: (text: string, target: Buffer) => JSON.stringify(encoder.encodeInto(text, target)),
  encodingOf: (label: string) => new TextDecoder(label).encoding,
  isEncoding: (name: string) => Buffer.isEncoding(name),
  isUtf8,
  atob: (base64: string) => atob(base64),
  btoa: (latin1: string) => btoa(latin1),
  parseUrl: (url: string, base?: string) => URL.parse(url, base)?.href,
  changeUrl: (href: string, part: string, value: string) =>
    String(Object.assign(new URL(href), { [part]: value }).href),
  originOf: (href: string) => new URL(href).origin,
  unescapeQuery: (text: string) => new URLSearchParams(`=${text}`).get('') ?? '',
}

/** For one call. A decoder is kept only while it is in the middle of a stream. */
export function decoderOperations(): Operations {
  const streams = new Map<number, InstanceType<typeof TextDecoder>>()
  return {
    decode(id: number, encoding: string, fatal: boolean, ignoreBOM: boolean, bytes: Buffer, stream: boolean) {
      const isPlain = encoding === 'utf-8' && !fatal && !ignoreBOM && !stream
      const decoder = streams.get(id) ?? (isPlain ? plainDecoder : new TextDecoder(encoding, { fatal, ignoreBOM }))
      streams.delete(id)
      if (stream && streams.size >= MAX_STREAMS) {
        throw new RangeError(`${MAX_STREAMS} TextDecoders are in the middle of a stream. End each with decode().`)
      }
      if (stream) streams.set(id, decoder)
      return decoder.decode(bytes, { stream })
    },
  }
}
