// Writes a body in the charset that its Content-Type names. Up to here, all text is UTF-8.
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js'
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js'
import { charsetNamed } from '../core/charsets.ts'
import { charsetLabelIn } from '../net/charset.ts'
import { UnsafeValue } from '../recipe/placeholders.ts'
import { bodyFormatOf } from './body.ts'
import type { FilledRequest } from './request.ts'

type Encoder = (text: string) => Uint8Array

const MULTI_BYTE = /^(gbk|gb18030|big5|euc-jp|euc-kr|iso-2022-jp|shift_jis)$/
const ENCODED_NON_ASCII = /(%[89A-F][\dA-F])+/g

export function inDeclaredCharset(request: FilledRequest): FilledRequest {
  const { body, headers } = request
  const type = headers.get('content-type') ?? ''
  const label = charsetLabelIn(type) ?? 'utf-8'
  const charset = charsetNamed(label)?.name ?? 'utf-8'
  if (typeof body !== 'string' || charset === 'utf-8') return request
  const encode = encoderFor(charset)
  try {
    return { ...request, body: bodyFormatOf(type) === 'form' ? encodedForm(body, encode) : encode(body) }
  } catch {
    throw new UnsafeValue(`The body is sent in ${label}, which lacks some of its characters. Remove them.`)
  }
}

function encoderFor(charset: string): Encoder {
  // Plain "utf-16" names no byte order, so the mark goes first.
  if (charset === 'utf-16le') return (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')
  if (charset === 'utf-16be') return (text) => Buffer.from(text, 'utf16le').swap16()
  return MULTI_BYTE.test(charset) ? createMultibyteEncoder(charset) : createSinglebyteEncoder(charset)
}

function encodedForm(form: string, encode: Encoder): string {
  return form.replace(ENCODED_NON_ASCII, (run) => {
    const hex = Buffer.from(encode(decodeURIComponent(run))).toString('hex')
    return hex.toUpperCase().replace(/../g, '%$&')
  })
}
