import { TextDecoder, getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding.js'
import { type Decoded, decodedBy } from './decode-unicode.ts'

export type { Decoded }

/** Windows' own names for encodings that the web standard knows under others. */
const CODE_PAGES: Readonly<Record<string, string>> = {
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
}

export interface DecodeOptions {
  /** The encoding that the source declares. A byte order mark overrides it, and with neither it is UTF-8. */
  readonly charset?: string
  /** Whether the bytes are only the start, and so may end inside a character. */
  readonly isCut?: boolean
}

/** The standard name of an encoding, or undefined if there is no decoder for it. */
export function encodingNamed(label: string): string | undefined {
  const encoding = normalizeEncoding(CODE_PAGES[label.toLowerCase()] ?? label)
  return encoding === null || encoding === 'replacement' ? undefined : encoding
}

/** Turns bytes into text. It never guesses an encoding and never throws: what does not decode is named in `fault`. */
export function decodeText(bytes: Uint8Array, { charset = 'utf-8', isCut = false }: DecodeOptions = {}): Decoded {
  const known = getBOMEncoding(bytes) ?? encodingNamed(charset)
  const encoding = known ?? 'utf-8'
  const decode = (fatal: boolean): string => new TextDecoder(encoding, { fatal }).decode(bytes, { stream: isCut })
  return decodedBy(decode, known ? `is not valid ${encoding.toUpperCase()}` : `is in the unknown encoding ${charset}`)
}

/** Tells the model what is wrong with a decoded text, if anything. `subject` is as in "The output". */
export function faultNote({ text, fault }: Decoded, subject: string, remedy: string = ''): string | undefined {
  if (fault === undefined) return undefined
  const consequence = text === '' ? 'so it is left out.' : `so \uFFFD stands for what could not be read. ${remedy}`
  return `[${subject} ${fault}, ${consequence.trimEnd()}]`
}
