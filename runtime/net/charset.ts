import sniffEncoding from 'html-encoding-sniffer'
import { type Decoded, decodeText } from '../core/decode.ts'

/** A response's text, in the encoding that its header declares, or else its `<meta>` tag or XML prolog. */
export function decodeBody(bytes: Uint8Array, contentType: string, isCut: boolean = false): Decoded {
  const inHeader = /charset\s*=\s*["']?([\w-]+)/i.exec(contentType)?.[1]
  const options = { xml: /[/+]xml\b/i.test(contentType), defaultEncoding: 'utf-8' }
  const mayDeclare = options.xml || /\/html\b|^$/i.test(contentType)
  return decodeText(bytes, { charset: inHeader ?? (mayDeclare ? sniffEncoding(bytes, options) : undefined), isCut })
}
