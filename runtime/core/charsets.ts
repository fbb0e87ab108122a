// The encodings that a server, a setting or an argument may name. Their tables are large, so import this at first use.
import { TextDecoder, normalizeEncoding } from '@exodus/bytes/encoding.js'
import type { Charset } from './decode.ts'

/** Windows' own names for encodings that the web standard knows under others. */
const CODE_PAGES: Readonly<Record<string, string>> = {
  cp874: 'windows-874',
  cp932: 'shift_jis',
  cp936: 'gbk',
  cp949: 'euc-kr',
  cp950: 'big5',
}

/** Undefined if there is no decoder for it. */
export function charsetNamed(label: string): Charset | undefined {
  const name = normalizeEncoding(CODE_PAGES[label.toLowerCase()] ?? label)
  return name === null || name === 'replacement' ? undefined : { name, TextDecoder }
}
