// Respells the parts of Swagger 2.0 as OpenAPI 3 has them. Schemas need nothing, and references stay where they are.
import { type Node, listOf, nodeOf, textOf } from './document.ts'

const FORM = 'application/x-www-form-urlencoded'
const MULTIPART = 'multipart/form-data'
const LIST_STYLES: Readonly<Record<string, string>> = {
  ssv: 'spaceDelimited',
  pipes: 'pipeDelimited',
  tsv: 'tabDelimited',
}

export function swaggerServers({ host, basePath, schemes }: Node): Node[] {
  const path = textOf(basePath).replace(/^(?!\/)/, '/')
  const authority = textOf(host).replace(/\/+$/, '')
  if (authority === '' || authority.includes('://')) return [{ url: authority + path }]
  const offered = listOf(schemes)
  const isPlain = offered.length > 0 ? !offered.includes('https') : /^(localhost|127\.0\.0\.1)(:|$)/.test(authority)
  return [{ url: `${isPlain ? 'http' : 'https'}://${authority}${path}` }]
}

export function swaggerScheme(scheme: Node): Node {
  if (scheme.type === 'basic') return { type: 'http', scheme: 'basic' }
  return scheme.flow === 'application' ? { ...scheme, flows: { clientCredentials: scheme } } : scheme
}

/** `parameters` are the operation's and its path's, with references resolved. */
export function swaggerRequest(
  root: Node,
  operation: Node,
  parameters: readonly Node[],
): { parameters: Node[]; requestBody?: Node } {
  const {
    body: [body] = [],
    formData: fields = [],
    other = [],
  } = Object.groupBy(parameters, (parameter) =>
    parameter.in === 'body' || parameter.in === 'formData' ? parameter.in : 'other',
  )
  const consumes = listOf(operation.consumes ?? root.consumes).map(textOf)
  const respelt = other.map((parameter) => ({
    ...parameter,
    ...styleOf(parameter),
    schema: parameter.schema ?? schemaOf(parameter),
  }))
  if (fields.length > 0) return { parameters: respelt, requestBody: formOf(fields, consumes) }
  if (!body) return { parameters: respelt }
  const types = consumes.length > 0 ? consumes : ['application/json']
  const content = Object.fromEntries(types.map((type) => [type, { schema: body.schema }]))
  return { parameters: respelt, requestBody: { description: body.description, required: body.required, content } }
}

function formOf(fields: readonly Node[], consumes: readonly string[]): Node {
  const hasFile = fields.some((field) => field.type === 'file' || nodeOf(field.items).type === 'file')
  const type = hasFile ? MULTIPART : (consumes.find((offered) => offered === FORM || offered === MULTIPART) ?? FORM)
  const byName = (part: (field: Node) => unknown): Node =>
    Object.fromEntries(fields.map((field) => [textOf(field.name), part(field)]))
  const required = fields.filter((field) => field.required === true).map((field) => textOf(field.name))
  const schema = { type: 'object', properties: byName((field) => field.schema ?? schemaOf(field)), required }
  return { required: required.length > 0, content: { [type]: { schema, encoding: byName(styleOf) } } }
}

/** Here a parameter is its own schema. */
function schemaOf({ required: _required, ...keywords }: Node): Node {
  return keywords
}

function styleOf({ type, collectionFormat, in: place }: Node): Node {
  if (type !== 'array') return {}
  const joinedByCommas = place === 'path' || place === 'header' ? 'simple' : 'form'
  return { style: LIST_STYLES[textOf(collectionFormat)] ?? joinedByCommas, explode: collectionFormat === 'multi' }
}
