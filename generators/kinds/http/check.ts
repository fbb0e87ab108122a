// What only the whole of a request can show to be wrong.
import { isRecord } from '../../../runtime/core/schema.ts'
import { bodyFormatOf, isXml } from '../../../runtime/http/body.ts'
import { PAIR_STYLES, PATH_STYLES } from '../../../runtime/http/styles.ts'
import { namesIn, soleName } from '../../../runtime/recipe/placeholders.ts'
import type { ToolSpec } from '../../spec/fields.ts'
import type { SpecPath, SpecView } from '../../spec/source.ts'
import { type Template, checkPlaceholders, mayBeMissing, specOf } from '../recipe/fields.ts'
import { type RequestSpec, splitRequest } from './request.ts'

type Checked = Pick<ToolSpec, 'parameters' | 'config'> & { request: RequestSpec }

export function checkRequest(spec: Checked, source: SpecView): void {
  const { url, query, headers, cookies, body } = spec.request
  const { path } = splitRequest(spec.request).request
  checkPlaceholders(spec, textsIn({ url, query, headers, cookies, body }, ['request']), source)
  if (source.hasProblems) return
  for (const name of namesIn(path).filter((name) => mayBeMissing(specOf(spec, name)))) {
    source.report(
      ['request', 'url'],
      `has ${name} in its path, which cannot be left out. Make it required, or give it a default.`,
    )
  }
  checkHeaders(headers, ['request', 'headers'], source)
  checkBody(spec, source)
  checkStyles(spec, source)
}

export function checkHeaders(headers: Readonly<Record<string, string>>, path: SpecPath, source: SpecView): void {
  for (const [name, text] of Object.entries(headers)) {
    const at = [...path, name]
    if (/^host$/i.test(name)) source.report(at, 'would change the origin. Remove it.')
    if (/[^\t\x20-\x7E]/.test(text)) source.report(at, 'must be one line of ASCII.')
    if (/^(authorization|(x-)?api-?key)$/i.test(name) && namesIn(text).length === 0) {
      source.report(at, 'would be published with the package. Name a `credential` in its place.')
    }
  }
}

function contentTypeOf({ headers }: RequestSpec): string {
  return Object.entries(headers).find(([name]) => /^content-type$/i.test(name))?.[1] ?? 'application/json'
}

function holdsFields(contentType: string): boolean {
  return ['form', 'multipart'].includes(bodyFormatOf(contentType))
}

function checkBody(spec: Checked, source: SpecView): void {
  const { method, body, files, ...elsewhere } = spec.request
  const at = ['request', 'body']
  const type = contentTypeOf(spec.request)
  if (body !== undefined && /GET|HEAD/.test(method))
    source.report(at, `cannot be sent with ${method}. Change the method, or use \`query\`.`)
  if (holdsFields(type) && Array.isArray(body))
    source.report(at, `is a list, and ${type} holds named fields. Make it a mapping.`)
  if (isXml(type) && typeof body === 'object')
    source.report(at, `must be text to be sent as ${type}. Write the markup, with placeholders in it.`)
  if (
    bodyFormatOf(type) === 'multipart' &&
    typeof body === 'string' &&
    specOf(spec, soleName(body) ?? '')?.type !== 'object'
  )
    source.report(at, `must be a mapping of fields to be sent as ${type}.`)

  const alone = textsIn(body, []).flatMap(({ text }) => soleName(text) ?? [])
  const outside = textsIn(elsewhere, []).flatMap(({ text }) => namesIn(text))
  files.forEach((name, index) => {
    const declared = specOf(spec, name)
    const report = (problem: string): void => source.report(['request', 'files', index], problem)
    if (name.startsWith('config.') || (declared?.items ?? declared)?.type !== 'string')
      report('must name a parameter that is a string or a list of strings.')
    else if (outside.includes(name) || !alone.some((used) => name === used || name.startsWith(`${used}.`)))
      report(`is a file, so "{${name}}" must stand alone, and only in the body.`)
  })
}

/** A style must suit each place where its value stands, and have at least one. */
function checkStyles({ request }: Checked, source: SpecView): void {
  const { path, query } = splitRequest(request).request
  const { headers, cookies, body, styles } = request
  const hasFields = holdsFields(contentTypeOf(request))
  const fields = hasFields && isRecord(body) ? Object.values(body) : []
  const wholeForm = hasFields && typeof body === 'string' ? soleName(body) : undefined
  const inPairs = [...query.map(([, text]) => text), ...Object.values(cookies), ...fields].map((text) =>
    soleName(String(text)),
  )
  for (const [name, { style: chosen, allowReserved }] of Object.entries(styles)) {
    const places: (readonly string[])[] = [
      ...(namesIn(path).includes(name) ? [PATH_STYLES] : []),
      ...(Object.values(headers).flatMap(namesIn).includes(name) ? [['simple', 'json']] : []),
      ...(inPairs.includes(name) || name.startsWith(`${wholeForm}.`) ? [PAIR_STYLES] : []),
    ]
    const unsuited = places.find((allowed) => !allowed.includes(chosen))
    if (places.length === 0)
      source.report(
        ['request', 'styles', name],
        `has no effect, because "{${name}}" is in no path or header, and is no whole query value, cookie or form field. Remove it.`,
      )
    const isInUrl = namesIn(path).includes(name) || query.some(([, text]) => soleName(text) === name)
    if (allowReserved && !isInUrl)
      source.report(['request', 'styles', name, 'allowReserved'], 'only works in the path and the query. Remove it.')
    if (unsuited)
      source.report(
        ['request', 'styles', name],
        `must have one of these styles where it stands: ${unsuited.join(', ')}.`,
      )
  }
}

function textsIn(value: unknown, path: PropertyKey[]): Template[] {
  if (typeof value === 'string') return [{ path, text: value }]
  return Object.entries(value ?? {}).flatMap(([key, item]) => textsIn(item, [...path, key]))
}
