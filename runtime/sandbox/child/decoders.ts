import { TextDecoder } from 'node:util'
import type { Wire } from '../protocol.ts'

/** Each holds native memory, which the call's budget does not see. */
const MAX_STREAMS = 1000

/** The process's side of guest/decoder.ts, for one call. A decoder is kept only while it is in the middle of a stream. */
export function decoderOperations(): Record<string, (...args: never[]) => Wire> {
  const streams = new Map<number, TextDecoder>()
  return {
    encodingOf: (label: string) => new TextDecoder(label).encoding,
    decode(id: number, encoding: string, fatal: boolean, ignoreBOM: boolean, bytes: Uint8Array, stream: boolean) {
      const decoder = streams.get(id) ?? new TextDecoder(encoding, { fatal, ignoreBOM })
      streams.delete(id)
      if (stream && streams.size >= MAX_STREAMS) {
        throw new RangeError(`${MAX_STREAMS} TextDecoders are in the middle of a stream. End each with decode().`)
      }
      if (stream) streams.set(id, decoder)
      return decoder.decode(bytes, { stream })
    },
  }
}
