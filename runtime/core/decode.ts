// The one place where bytes become text. It runs while dsh boots, so the tables of legacy encodings are in charsets.ts.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'

export interface Charset {
  /** Its name in the web standard. */
  readonly name: string
  readonly TextDecoder: typeof TextDecoder
}

export interface DecodeOptions {
  /** The encoding that the source declares. A byte order mark overrides it, and with neither it is UTF-8. */
  readonly charset?: Charset
  /** Whether the bytes are only the start, and so may end inside a character. */
  readonly isCut?: boolean
}

export interface Decoded {
  readonly text: string
  /** Completes "The file…" when bytes could not be read. `text` has U+FFFD for them, or is empty for binary data. */
  readonly fault?: string
}

const UTF_8: Charset = { name: 'utf-8', TextDecoder }

/** It never guesses an encoding and never throws: what does not decode is named in `fault`. */
export function decodeText(bytes: Uint8Array, { charset = UTF_8, isCut = false }: DecodeOptions = {}): Decoded {
  const encoding = getBOMEncoding(bytes) ?? charset.name
  const decode = (fatal: boolean): string =>
    new charset.TextDecoder(encoding, { fatal }).decode(bytes, { stream: isCut })
  try {
    return { text: decode(true) }
  } catch {
    // The same encoding again, to show the reader what there is and where it breaks.
    const text = decode(false)
    if (text.includes('\0')) return { text: '', fault: 'is binary data, not text' }
    return { text, fault: `is not valid ${encoding.toUpperCase()}` }
  }
}

/** Tells the model what is wrong with a decoded text, if anything. `subject` is as in "The output". */
export function faultNote({ text, fault }: Decoded, subject: string, remedy: string = ''): string | undefined {
  if (fault === undefined) return undefined
  const consequence = text === '' ? 'so it is left out.' : `so \uFFFD stands for what could not be read. ${remedy}`
  return `[${subject} ${fault}, ${consequence.trimEnd()}]`
}
