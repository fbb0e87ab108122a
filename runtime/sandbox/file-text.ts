// A file's bytes as text, and back. Unlike Node, neither way ever replaces a character in silence.
import { isAscii, isUtf8 } from 'node:buffer'
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js'
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js'
import { charsetNamed } from '../core/charsets.ts'
import { decodeText } from '../core/decode.ts'
import { refusal } from './workspace-path.ts'

const MULTIBYTE = /^(gb|big5|euc-|shift_jis|iso-2022)/
const INVALID = 'ERR_ENCODING_INVALID_ENCODED_DATA'
const NOT_BASE64 = /[^\w+/=\s-]/
/** What Node would drop or change without a word. */
const STRAY_CHARACTERS: Readonly<Record<string, RegExp>> = {
  latin1: /[^\0-\xFF]/,
  ascii: /[^\0-\x7F]/,
  hex: /[^\da-f\s]|\s\S/i,
  base64: NOT_BASE64,
  base64url: NOT_BASE64,
}

/** Node's name for an encoding where it has one, else the web's. */
function nameOf(label: string): string {
  const name = Buffer.isEncoding(label) ? label.toLowerCase() : charsetNamed(label)?.name
  if (name)
    return name
      .replace(/^utf-(?=8|16le)/, 'utf')
      .replace(/^ucs-?2$/, 'utf16le')
      .replace('binary', 'latin1')
  throw refusal(`The encoding ${JSON.stringify(label)} is unknown. Use one such as utf8, base64 or gbk.`, 'EINVAL')
}

export function textOfFile(bytes: Buffer, label: string, path: string): string {
  const name = nameOf(label)
  const text = Buffer.isEncoding(name) ? inNodeEncoding(bytes, name) : inWebEncoding(bytes, name)
  if (text !== undefined) return text
  const remedy = `For its bytes, use fs.readFile(path, { encoding: null }). For other text, name its encoding, such as 'gbk', 'latin1' or 'utf16le'.`
  throw refusal(`${JSON.stringify(path)} is not valid ${name} text. ${remedy}`, INVALID)
}

function inNodeEncoding(bytes: Buffer, name: BufferEncoding): string | undefined {
  if ((name === 'utf8' && !isUtf8(bytes)) || (name === 'ascii' && !isAscii(bytes))) return undefined
  return name === 'utf16le' && bytes.length % 2 === 1 ? undefined : bytes.toString(name)
}

function inWebEncoding(bytes: Buffer, name: string): string | undefined {
  const { text, fault } = decodeText(bytes, { charset: charsetNamed(name) })
  return fault === undefined ? text : undefined
}

export function bytesOfText(text: string, label: string, path: string): Uint8Array {
  const name = nameOf(label)
  const bytes = encoded(text, name)
  if (bytes) return bytes
  const problem = `${JSON.stringify(path)} was not written: the text does not fit the encoding ${name}.`
  throw refusal(`${problem} Leave the encoding out to write UTF-8, or give bytes.`, INVALID)
}

function encoded(text: string, name: string): Uint8Array | undefined {
  if (STRAY_CHARACTERS[name]?.test(text)) return undefined
  if (name === 'hex' && text.trimEnd().length % 2 === 1) return undefined
  if (Buffer.isEncoding(name)) return Buffer.from(text, name)
  if (name === 'utf-16be') return Buffer.from(text, 'utf16le').swap16()
  try {
    return (MULTIBYTE.test(name) ? createMultibyteEncoder(name) : createSinglebyteEncoder(name))(text)
  } catch {
    return undefined
  }
}
