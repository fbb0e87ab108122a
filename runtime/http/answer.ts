// Turns a response into a result: text or JSON, an image, or a saved file.
import { imageTypeOf } from '../core/attachment.ts'
import { type Decoded, faultNote } from '../core/decode.ts'
import { type Call, type WithText, shorten, withFiles } from '../core/index.ts'
import { decodeBody } from '../net/charset.ts'
import { type Reading, type ReadingSpec, readOutput } from '../recipe/index.ts'
import { fileNameOf, saveDownload } from './download.ts'
import type { HttpResult } from './result.ts'
import { type Selection, readSelected } from './select.ts'

export interface ResponseSpec extends ReadingSpec {
  /** More headers to pass on. */
  readonly headers?: readonly string[]
}

export interface Received {
  readonly url: URL
  readonly response: Response
  readonly bytes: Uint8Array
  readonly isCut: boolean
}

/** Those that say where the next page is, how many there are, and how many more requests may be made. */
const TELLING_HEADER =
  /^(link|location|content-range|retry-after)$|rate-?limit|(^|-)(count|totals?|totalpages|pages?|pagination|cursor|continuation|next|has-more)(-|$)/
const MAX_HEADER_LENGTH = 4000
const TEXT_TYPE = /^text\/|[/+](json|xml|yaml|javascript)\b/i
const BINARY_TYPE = /^(image\/(?!svg)|audio\/|video\/|font\/|application\/(pdf|zip|gzip|x-tar)\b)/i

export function tellingHeaders(response: Response, spec: ResponseSpec, call: Call): Record<string, string> | undefined {
  const isAskedFor = (name: string): boolean => spec.headers?.some((asked) => asked.toLowerCase() === name) ?? false
  const kept = [...response.headers]
    .filter(([name]) => TELLING_HEADER.test(name) || isAskedFor(name))
    .map(([name, value]) => [name, shorten(call.secrets.mask(value), MAX_HEADER_LENGTH)])
  return kept.length > 0 ? Object.fromEntries(kept) : undefined
}

export function contentTypeOf({ headers }: Response): string {
  return headers.get('content-type') ?? ''
}

export function decodingNote({ response, bytes }: Received, decoded: Decoded): string | undefined {
  const type = contentTypeOf(response) || 'no declared type'
  return faultNote(decoded, `The response (status ${response.status}, ${bytes.length} bytes of ${type})`)
}

export async function readAnswer(
  received: Received,
  spec: ResponseSpec,
  selection: Selection | undefined,
  call: Call,
): Promise<HttpResult | WithText<HttpResult>> {
  const { response, bytes } = received
  const head = { status: response.status, headers: tellingHeaders(response, spec, call) }
  const type = contentTypeOf(response)
  const asFile = (): ReturnType<typeof binaryAnswer> => binaryAnswer(received, head, selection, call)
  if (bytes.length > 0 && BINARY_TYPE.test(type)) return asFile()
  const decoded = decodeBody(bytes, type)
  if (isFile(response, decoded, spec)) return asFile()

  const text = call.secrets.mask(decoded.text)
  const format = spec.format ?? (spec.query !== undefined || /[/+-](nd)?json\b/i.test(type) ? 'json' : 'text')
  const read = (as: ReadingSpec): Promise<Reading & { note?: string }> =>
    selection ? readSelected(text, as, selection, call.signal) : readOutput(text, false, as, call.signal)
  const reading = await read({ ...spec, format }).catch((error: unknown) => {
    // A server that calls plain text JSON has still answered.
    if (spec.format !== undefined || spec.query !== undefined || call.signal.aborted) throw error
    return read({ ...spec, format: 'text' })
  })
  const note = [decodingNote(received, decoded), reading.note].filter(Boolean).join('\n')
  return { ...head, ...reading, note: note || undefined }
}

/** A charset does not make it text: Java servers declare one for spreadsheets too. */
function isFile(response: Response, { text, fault }: Decoded, spec: ResponseSpec): boolean {
  const mayBeText = TEXT_TYPE.test(contentTypeOf(response)) || spec.format !== undefined
  if (fault === undefined) return !mayBeText && text.includes('\0')
  const isDownload = /^attachment/i.test(response.headers.get('content-disposition') ?? '')
  return !mayBeText || text === '' || isDownload
}

async function binaryAnswer(
  { url, response, bytes }: Received,
  head: Pick<HttpResult, 'status' | 'headers'>,
  selection: Selection | undefined,
  call: Call,
): Promise<HttpResult | WithText<HttpResult>> {
  const imageType = imageTypeOf(bytes)
  const name = call.secrets.mask(await fileNameOf(response, url, imageType ?? contentTypeOf(response)))
  const unselected = selection?.query === undefined ? '' : `"${selection.argument}" works only on JSON. `
  const answer = `${unselected}The answer is ${bytes.length} bytes of ${contentTypeOf(response) || 'binary data'}`
  // The request has had its effect, so an answer that the workspace cannot take is kept with the plugin's own files.
  const inWorkspace = imageType ? undefined : await saveDownload(call, name, bytes).catch(() => undefined)
  if (inWorkspace) return { ...head, text: `${answer}, saved as ${inWorkspace}`, file: inWorkspace }
  return withFiles(([file]) => ({ ...head, text: `${answer}.`, file }), [{ name, data: bytes }])
}
