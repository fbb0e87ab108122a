// The part of decoding that needs no tables of legacy encodings, for code that runs while dsh boots.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'

export interface Decoded {
  readonly text: string
  /** Completes "The file…" when bytes could not be read. `text` has U+FFFD for them, or is empty for binary data. */
  readonly fault?: string
}

/** Reads UTF-8, or what a byte order mark names. */
export function decodeUnicode(bytes: Uint8Array): Decoded {
  const encoding = getBOMEncoding(bytes) ?? 'utf-8'
  return decodedBy(
    (fatal) => new TextDecoder(encoding, { fatal }).decode(bytes),
    `is not valid ${encoding.toUpperCase()}`,
  )
}

/** Decodes strictly, and if that fails, leniently and with `fault`. */
export function decodedBy(decode: (fatal: boolean) => string, fault: string): Decoded {
  try {
    return { text: decode(true) }
  } catch {
    const text = decode(false)
    return text.includes('\0') ? { text: '', fault: 'is binary data, not text' } : { text, fault }
  }
}
