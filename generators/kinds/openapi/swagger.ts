// Respells the parts of Swagger 2.0 as OpenAPI 3 has them. Schemas need nothing, and references stay where they are.
import { type Node, listOf, nodeOf, textOf } from './document.ts'
import type { Route } from './routes.ts'

const FORM = 'application/x-www-form-urlencoded'
const MULTIPART = 'multipart/form-data'
const LIST_STYLES: Readonly<Record<string, string>> = {
  ssv: 'spaceDelimited',
  pipes: 'pipeDelimited',
  tsv: 'tabDelimited',
}

/** An operation's parameters and body, in OpenAPI 3's terms. */
export interface Inputs {
  readonly parameters: readonly Node[]
  readonly requestBody?: Node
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
  { operation, method }: Route,
  written: readonly Node[],
  note: (text: string) => void,
): Inputs {
  const all = withStraysInQuery(written, method, operation)
  const bodies = all.filter((parameter) => parameter.in === 'body')
  const fields = all.filter((parameter) => parameter.in === 'formData')
  const parameters = all
    .filter((parameter) => parameter.in !== 'body' && parameter.in !== 'formData')
    .map((parameter) => ({ ...parameter, ...styleOf(parameter), schema: schemaOf(parameter) }))
  const consumes = consumedTypes(root, operation, parameters)

  // Swagger allows one body, and none beside a form. Generators write more, and mean the fields of that body.
  const { values = [], objects = [] } = Object.groupBy(bodies, (body) => (isPlainValue(body) ? 'values' : 'objects'))
  if (fields.length > 0) return { parameters, requestBody: formOf([...fields, ...values], objects, consumes) }
  const main = objects.find((body) => body.required) ?? objects[0]
  for (const { name } of objects.filter((body) => body !== main))
    note(`its second body ${JSON.stringify(name)} is left out`)
  const body = bodies.length > 1 && values.length > 0 ? joinedBody(values, main ? [main] : []) : (main ?? values[0])
  if (!body) return { parameters }
  const types = consumes.length > 0 ? consumes : ['application/json']
  const content = Object.fromEntries(types.map((type) => [type, { schema: schemaOf(body) }]))
  return { parameters, requestBody: { description: body.description, required: body.required, content } }
}

/** Springfox, whose ids end as in `UsingGET`, calls each argument with no annotation a body. Spring reads those from the query. */
function withStraysInQuery(parameters: readonly Node[], method: string, { operationId }: Node): readonly Node[] {
  const bodies = parameters.filter((parameter) => parameter.in === 'body')
  const isSpringfox = /Using[A-Z]+(_\d+)?$/.test(textOf(operationId))
  if (!/^(GET|HEAD)$/.test(method) && !(isSpringfox && bodies.length > 1)) return parameters
  return parameters.map((each) => (bodies.includes(each) && isPlainValue(each) ? { ...each, in: 'query' } : each))
}

function isPlainValue(parameter: Node): boolean {
  return /^(string|integer|number|boolean|int|long)$/.test(textOf(schemaOf(parameter).type))
}

/** A header parameter that lists content types is more exact than `consumes`. */
function consumedTypes(root: Node, operation: Node, parameters: readonly Node[]): string[] {
  const header = parameters.find(({ in: place, name }) => place === 'header' && /^content-type$/i.test(textOf(name)))
  return listOf(header?.enum ?? operation.consumes ?? root.consumes).map(textOf)
}

/** One object, with these values as fields beside those of `objects`. */
function joinedBody(values: readonly Node[], objects: readonly Node[]): Node {
  const properties = Object.fromEntries(
    values.map((value) => [textOf(value.name), { description: textOf(value.description), allOf: [schemaOf(value)] }]),
  )
  const required = values.filter((value) => value.required).map((value) => textOf(value.name))
  const schema = { type: 'object', properties, required, allOf: objects.map(schemaOf) }
  return { schema, required: [...values, ...objects].some((part) => part.required) }
}

function formOf(fields: readonly Node[], objects: readonly Node[], consumes: readonly string[]): Node {
  const hasFile = fields.some((field) => field.type === 'file' || nodeOf(field.items).type === 'file')
  const type = hasFile ? MULTIPART : (consumes.find((offered) => offered === FORM || offered === MULTIPART) ?? FORM)
  const { schema, required } = joinedBody(fields, objects)
  const encoding = Object.fromEntries(fields.map((field) => [textOf(field.name), styleOf(field)]))
  return { required, content: { [type]: { schema, encoding } } }
}

/** Here a parameter that has no schema is its own. */
function schemaOf({ required: _required, schema, ...keywords }: Node): Node {
  return nodeOf(schema ?? keywords)
}

function styleOf({ type, collectionFormat, in: place }: Node): Node {
  if (type !== 'array') return {}
  const joinedByCommas = place === 'path' || place === 'header' ? 'simple' : 'form'
  return { style: LIST_STYLES[textOf(collectionFormat)] ?? joinedByCommas, explode: collectionFormat === 'multi' }
}
