import { UnsafeValue, type Values, fill, perItem, soleName, textOf } from '../recipe/placeholders.ts'

/** A request with placeholders. `path` starts with a slash, and follows the base URL. */
export interface RequestTemplate {
  readonly method: string
  readonly path: string
  readonly query: readonly (readonly [name: string, template: string])[]
  readonly headers: Readonly<Record<string, string>>
  readonly body?: unknown
}

export interface FilledRequest {
  readonly method: string
  readonly url: URL
  readonly headers: Headers
  readonly body?: string
}

/** Puts each value in its place, encoded for that place. */
export function fillRequest(template: RequestTemplate, base: URL, values: Values): FilledRequest {
  const url = new URL(base)
  url.pathname = base.pathname.replace(/\/$/, '') + fillPath(template.path, values)
  for (const [name, text] of template.query) {
    for (const value of perItem([text], values).flatMap((item) => fill(text, item) ?? []))
      url.searchParams.append(name, value)
  }
  // Not every server reads "+" as a space. A real plus is already %2B.
  url.search = url.search.replaceAll('+', '%20')

  const body = template.body === undefined ? undefined : JSON.stringify(fillBody(template.body, values))
  const headers = new Headers(body === undefined ? {} : { 'content-type': 'application/json' })
  for (const [name, text] of Object.entries(template.headers)) {
    const value = fill(text, values, headerText)
    if (value !== undefined) headers.set(name, value)
  }
  return { method: template.method, url, headers, body }
}

function fillPath(path: string, values: Values): string {
  return (
    fill(path, values, (value, name) =>
      (Array.isArray(value) && value.length > 0 ? value : [value]).map((item) => pathSegment(item, name)).join('/'),
    ) ?? ''
  )
}

function pathSegment(value: unknown, name: string): string {
  const text = Array.isArray(value) ? '' : textOf(value)
  // Some servers decode %2F before they route, so dots between slashes are refused too.
  if (/^\.?$|(^|[/\\])\.\.($|[/\\;])/.test(text)) {
    throw new UnsafeValue(
      `"${name}" is ${JSON.stringify(text)}, which would lead to another path. Give a name or an id.`,
    )
  }
  return encodeURIComponent(text.toWellFormed())
}

function headerText(value: unknown, name: string): string {
  const text = [value].flat().map(textOf).join(', ')
  if (/[^\t\x20-\x7E]/.test(text))
    throw new UnsafeValue(
      `"${name}" goes in a header, which holds only one line of ASCII. Remove the other characters.`,
    )
  return text
}

/** A text that is one placeholder keeps the value's type. A key or an item whose value is left out goes too. */
function fillBody(template: unknown, values: Values): unknown {
  if (typeof template === 'string') {
    const name = soleName(template)
    return name === undefined ? fill(template, values) : values.get(name)
  }
  if (Array.isArray(template))
    return template.map((item) => fillBody(item, values)).filter((item) => item !== undefined)
  if (typeof template !== 'object' || template === null || JSON.isRawJSON(template)) return template
  return Object.fromEntries(Object.entries(template).map(([key, item]) => [key, fillBody(item, values)]))
}
