// Messages travel over standard input and output, because Windows' sandbox passes on no other descriptor.
import { DefaultSerializer, deserialize } from 'node:v8'

const HEADER_BYTES = 4

/** A message, after its length. */
export function frameOf(message: object): Buffer {
  const serializer = new DefaultSerializer()
  serializer.writeRawBytes(Buffer.alloc(HEADER_BYTES))
  serializer.writeHeader()
  serializer.writeValue(message)
  const frame = serializer.releaseBuffer()
  frame.writeUInt32LE(frame.length - HEADER_BYTES)
  return frame
}

/** Gives a function to feed with a stream's chunks. That throws on a frame that is damaged or too long. */
export function frameReader(receive: (message: unknown) => void, maxBytes: number = Infinity): (chunk: Buffer) => void {
  const header = Buffer.alloc(HEADER_BYTES)
  let target = header
  let filled = 0
  return (chunk) => {
    for (let used = 0; used < chunk.length;) {
      const copied = chunk.copy(target, filled, used)
      used += copied
      filled += copied
      if (filled < target.length) return
      filled = 0
      if (target === header) {
        const length = header.readUInt32LE()
        if (length === 0 || length > maxBytes) throw new RangeError(`A message of ${length} bytes is not allowed.`)
        target = Buffer.allocUnsafeSlow(length)
      } else {
        const frame = target
        target = header
        receive(deserialize(frame))
      }
    }
  }
}
