// A request's body. Its content type decides how it is written.
import { randomUUID } from 'node:crypto'
import { type Values, fill, soleName, textOf, valueNamed } from '../recipe/placeholders.ts'
import { type Style, isMapping, pairsOf, percentEncoded, plainStyleOf } from './styles.ts'
import { Upload } from './upload.ts'

export type BodyFormat = 'json' | 'form' | 'multipart' | 'raw'

export interface BodyTemplate {
  readonly body?: unknown
  /** By placeholder. A field of a body that is one `{name}` is `name.field`. */
  readonly styles?: Readonly<Record<string, Style>>
}

export interface FilledBody {
  readonly content: string | Uint8Array
  readonly type: string
}

type Field = readonly [name: string, value: unknown, style: Style | undefined]

export function bodyFormatOf(contentType: string): BodyFormat {
  if (/^application\/x-www-form-urlencoded\b/i.test(contentType)) return 'form'
  if (/^multipart\//i.test(contentType)) return 'multipart'
  return /[/+]json\s*(;|$)/i.test(contentType) ? 'json' : 'raw'
}

export function isXml(contentType: string): boolean {
  return /[/+](xml|html)\s*(;|$)/i.test(contentType)
}

/** Undefined when there is no body, or when it is one value and that is left out. */
export function fillBody(template: BodyTemplate, declared: string | undefined, values: Values): FilledBody | undefined {
  const { body } = template
  const type = declared ?? 'application/json'
  const format = bodyFormatOf(type)
  if (typeof body === 'string' && soleName(body) === undefined && format !== 'json') {
    const content = fill(body, values, (value) => escapedFor(type, textOf(value)))
    return content === undefined ? undefined : { content, type }
  }

  const value = filledJson(body, values) ?? emptyOf(body, values)
  if (value === undefined) return undefined
  if (value instanceof Upload) return { content: value.bytes, type: value.typeAmong(declared ?? '*/*') }
  if (typeof value === 'string' && format !== 'json') return { content: value, type }
  if (format === 'form') return { content: formText(fieldsOf(template, value)), type }
  if (format === 'multipart') return multipart(fieldsOf(template, value), type)
  const isLines = Array.isArray(value) && /ndjson|jsonl/i.test(type)
  return { content: isLines ? value.map((line) => `${JSON.stringify(line)}\n`).join('') : JSON.stringify(value), type }
}

/** A text that is one placeholder keeps the value's type. What is left out goes, and so does whatever that empties. */
function filledJson(template: unknown, values: Values): unknown {
  if (typeof template === 'string') {
    const name = soleName(template)
    return name === undefined ? fill(template, values) : valueNamed(values, name)
  }
  if (!Array.isArray(template) && !isMapping(template)) return template
  const written = Object.entries(template)
  const kept = written
    .map(([key, item]) => [key, filledJson(item, values)] as const)
    .filter(([, item]) => item !== undefined)
  if (kept.length === 0 && written.length > 0) return undefined
  return Array.isArray(template) ? kept.map(([, item]) => item) : Object.fromEntries(kept)
}

/** The body itself is still sent when all its keys are left out: servers expect one. */
function emptyOf(template: unknown, values: Values): unknown {
  if (Array.isArray(template)) return []
  return isMapping(template) ? {} : filledJson(template, values)
}

function escapedFor(contentType: string, text: string): string {
  if (bodyFormatOf(contentType) === 'form') return percentEncoded(text)
  if (/ndjson|jsonl/i.test(contentType)) return JSON.stringify(text).slice(1, -1)
  return isXml(contentType) ? text.replace(/[<>&"']/g, (character) => `&#${character.charCodeAt(0)};`) : text
}

function fieldsOf({ body, styles = {} }: BodyTemplate, value: unknown): Field[] {
  const placeholderOf = (field: string): string | undefined => {
    if (typeof body === 'string') return `${soleName(body)}.${field}`
    const written = isMapping(body) ? body[field] : undefined
    return typeof written === 'string' ? soleName(written) : undefined
  }
  return Object.entries(value ?? {}).map(([field, item]) => [field, item, styles[placeholderOf(field) ?? '']])
}

function formText(fields: readonly Field[]): string {
  return fields
    .flatMap(([field, value, style]) => pairsOf(field, value, style ?? plainStyleOf(value), percentEncoded))
    .map(([name, text]) => `${percentEncoded(name)}=${text}`)
    .join('&')
}

/** Written here because `FormData` changes the line ends of text, and cannot give a field a type without making it a file. */
function multipart(fields: readonly Field[], declared: string): FilledBody {
  const boundary = randomUUID()
  const quoted = (text: string): string => `"${text.replace(/["\r\n]/g, percentEncoded)}"`
  const part = (name: string, content: string | Uint8Array, type?: string, fileName?: string): Uint8Array[] => {
    const disposition = `form-data; name=${quoted(name)}${fileName ? `; filename=${quoted(fileName)}` : ''}`
    const head = `--${boundary}\r\nContent-Disposition: ${disposition}\r\n${type ? `Content-Type: ${type}\r\n` : ''}\r\n`
    return [head, content, '\r\n'].map((piece) => (typeof piece === 'string' ? Buffer.from(piece) : piece))
  }
  const partsOf = ([name, value, style]: Field): Uint8Array[] => {
    if (value instanceof Upload) return part(name, value.bytes, value.type, value.name)
    if (Array.isArray(value) && (!style || value.some((item) => item instanceof Upload)))
      return value.flatMap((item) => partsOf([name, item, undefined]))
    if (style ? style.style === 'json' : isMapping(value)) return part(name, JSON.stringify(value), 'application/json')
    return pairsOf(name, value, style ?? { style: 'form' }, (text) => text).flatMap((pair) => part(...pair))
  }
  return {
    content: Buffer.concat([...fields.flatMap(partsOf), Buffer.from(`--${boundary}--\r\n`)]),
    type: `${declared.replace(/;\s*boundary=[^;]*/i, '')}; boundary=${boundary}`,
  }
}
