// The one request builder, for the kinds `http` and `openapi`.
import { UnsafeValue, type Values, fill, perItem, soleName, textOf, valueNamed } from '../recipe/placeholders.ts'
import { type BodyTemplate, fillBody } from './body.ts'
import { type Encode, type Pair, type Style, joined, lightlyEncoded, pairsOf, percentEncoded } from './styles.ts'

/** A request with placeholders. `path` starts with a slash, and follows the base URL. */
export interface RequestTemplate extends BodyTemplate {
  readonly method: string
  readonly path: string
  readonly query: readonly Pair[]
  readonly headers: Readonly<Record<string, string>>
  readonly cookies?: readonly Pair[]
  /** Where the values hold paths of files to send, each as the keys that lead there. */
  readonly files?: readonly (readonly string[])[]
}

export interface FilledRequest {
  readonly method: string
  readonly url: URL
  readonly headers: Headers
  readonly body?: string | Uint8Array
}

type Styles = NonNullable<RequestTemplate['styles']>

/** Puts each value in its place, encoded for that place. */
export function fillRequest(template: RequestTemplate, base: URL, values: Values): FilledRequest {
  const { method, cookies = [], styles = {} } = template
  const request = { method, url: fillUrl(template, base, values), headers: new Headers() }
  for (const [name, text] of Object.entries(template.headers)) {
    const value = fill(text, values, (item, placeholder) => headerText(item, placeholder, styleOf(styles, placeholder)))
    if (value !== undefined) request.headers.set(name, value)
  }
  addCookies(request, fillPairs(cookies, values, styles, cookieEncoded))

  if (template.body === undefined) return request
  const body = fillBody(template, request.headers.get('content-type') ?? undefined, values)
  if (body) request.headers.set('content-type', body.type)
  else request.headers.delete('content-type')
  return { ...request, body: body?.content }
}

export function fillUrl({ path, query, styles = {} }: RequestTemplate, base: URL, values: Values): URL {
  const url = new URL(base)
  url.pathname = base.pathname.replace(/\/$/, '') + fillPath(path, values, styles)
  addToQuery(url, fillPairs(query, values, styles, percentEncoded))
  return url
}

/** The values must be encoded already. */
export function addToQuery(url: URL, pairs: readonly Pair[]): void {
  const added = pairs.map(([name, value]) => `${percentEncoded(name)}=${value}`)
  url.search = [url.search.slice(1), ...added].filter(Boolean).join('&')
}

/** The values must be encoded already. */
export function addCookies({ headers }: FilledRequest, pairs: readonly Pair[]): void {
  const added = pairs.map(([name, value]) => `${cookieEncoded(name).replaceAll('=', '%3D')}=${value}`)
  if (added.length > 0) headers.set('cookie', [headers.get('cookie'), ...added].filter(Boolean).join('; '))
}

/** Only what a cookie cannot hold is encoded, because many servers decode nothing. */
export function cookieEncoded(text: string): string {
  return text.replace(/[^\x21-\x7E]+|[",;\\]/g, percentEncoded)
}

function styleOf(styles: Styles, name: string | undefined): Style | undefined {
  return name !== undefined && Object.hasOwn(styles, name) ? styles[name] : undefined
}

function fillPairs(templates: readonly Pair[], values: Values, styles: Styles, encode: Encode): Pair[] {
  return templates.flatMap(([name, text]): Pair[] => {
    const placeholder = soleName(text)
    const style = styleOf(styles, placeholder)
    if (placeholder === undefined || !style)
      return perItem([text], values)
        .flatMap((item) => fill(text, item) ?? [])
        .map((value) => [name, encode(value)])
    const value = valueNamed(values, placeholder)
    return value === undefined ? [] : pairsOf(name, value, style, style.allowReserved ? lightlyEncoded : encode)
  })
}

function fillPath(path: string, values: Values, styles: Styles): string {
  const spell = (value: unknown, name: string): string => {
    const style = styleOf(styles, name)
    const items: unknown[] = Array.isArray(value) && value.length > 0 ? value : [value]
    if (!style) return items.map((item) => segmentOf(item, name)).join('/')
    const encode = (part: string): string =>
      style.allowReserved
        ? part
            .split('/')
            .map((segment) => segmentOf(segment, name))
            .join('/')
        : percentEncoded(withoutDotSteps(part, name))
    const text = joined(name, value, style, encode)
    if (/^\.{0,2}$/.test(text)) throw leadsElsewhere(name, text)
    return text
  }
  return fill(path, values, spell) ?? ''
}

function segmentOf(value: unknown, name: string): string {
  const text = Array.isArray(value) ? '' : textOf(value)
  if (text === '' || text === '.') throw leadsElsewhere(name, text)
  return percentEncoded(withoutDotSteps(text, name))
}

/** Some servers decode %2F before they route, so dots between slashes are refused too. */
function withoutDotSteps(text: string, name: string): string {
  if (/(^|[/\\])\.\.($|[/\\;])/.test(text)) throw leadsElsewhere(name, text)
  return text
}

function leadsElsewhere(name: string, text: string): UnsafeValue {
  return new UnsafeValue(
    `"${name}" is ${JSON.stringify(text)}, which would lead to another path. Give a name or an id.`,
  )
}

function headerText(value: unknown, name: string, style: Style | undefined): string {
  const text = style ? joined(name, value, style, (part) => part) : [value].flat().map(textOf).join(', ')
  if (/[^\t\x20-\x7E]/.test(text))
    throw new UnsafeValue(
      `"${name}" goes in a header, which holds only one line of ASCII. Remove the other characters.`,
    )
  return text
}
