export type Sink = (chunk: Buffer) => void

/** Longer than any path. Only a commit message or a line of a file reaches it. */
const MAX_RECORD_BYTES = 16 * 1024

/** Splits a stream into terminated records and cuts long ones. With `then`, all after `count` records goes there. */
export function splitRecords(
  terminator: '\0' | '\n',
  onRecord: (record: string, isCut: boolean) => void,
  then?: { readonly count: number; readonly sink: Sink },
  encoding: 'utf8' | 'latin1' = 'utf8',
): Sink {
  const byte = terminator.charCodeAt(0)
  let remaining = then?.count ?? Infinity
  let pending: Buffer[] = []
  let length = 0
  return (chunk) => {
    let start = 0
    while (remaining > 0 && start < chunk.length) {
      const found = chunk.indexOf(byte, start)
      const end = found === -1 ? chunk.length : found
      if (found !== -1 && length === 0 && end - start <= MAX_RECORD_BYTES) {
        onRecord(chunk.toString(encoding, start, end), false)
      } else {
        if (length < MAX_RECORD_BYTES) pending.push(chunk.subarray(start, end))
        length += end - start
        if (found === -1) return
        onRecord(
          Buffer.concat(pending, Math.min(length, MAX_RECORD_BYTES)).toString(encoding),
          length > MAX_RECORD_BYTES,
        )
        pending = []
        length = 0
      }
      remaining--
      start = end + 1
    }
    if (start < chunk.length) then?.sink(chunk.subarray(start))
  }
}
