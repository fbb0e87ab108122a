import sniffEncoding from 'html-encoding-sniffer'
import { charsetNamed } from '../core/charsets.ts'
import { type Decoded, decodeText } from '../core/decode.ts'

export function charsetLabelIn(contentType: string): string | undefined {
  return /charset\s*=\s*["']?([\w-]+)/i.exec(contentType)?.[1]
}

/** A response's text, in the encoding that its header declares, or else its `<meta>` tag or XML prolog. */
export function decodeBody(bytes: Uint8Array, contentType: string, isCut: boolean = false): Decoded {
  const inHeader = charsetLabelIn(contentType)
  const options = { xml: /[/+]xml\b/i.test(contentType), defaultEncoding: 'utf-8' }
  const mayDeclare = options.xml || /\/html\b|^$/i.test(contentType)
  const label = inHeader ?? (mayDeclare ? sniffEncoding(bytes, options) : 'utf-8')
  const charset = charsetNamed(label)
  const { text, fault } = decodeText(bytes, { charset, isCut })
  return { text, fault: fault && text && !charset ? `is in the unknown encoding ${label}` : fault }
}
