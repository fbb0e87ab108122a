// Turns one operation into the schema of its arguments and a template for the request builder.
import { type JsonSchema, typesOf } from '../../../runtime/core/json-schema.ts'
import type { RequestTemplate } from '../../../runtime/http/request.ts'
import { PAIR_STYLES, PATH_STYLES, type Pair, type Style } from '../../../runtime/http/styles.ts'
import type { ApiOperation } from '../../../runtime/openapi/catalog.ts'
import { escapePlaceholders } from '../../../runtime/recipe/placeholders.ts'
import { HEADER_NAME } from '../http/credential.ts'
import { withoutEmptyParts } from '../http/request.ts'
import { type Address, addressOf, spansSegments } from './address.ts'
import type { Body } from './body.ts'
import { type ApiDocument, type Node, Unusable, listOf, nodeOf, textOf } from './document.ts'
import { descriptionIn } from './keywords.ts'
import type { Route } from './routes.ts'
import type { SchemaReader } from './schema-reader.ts'
import { type Inputs, swaggerRequest } from './swagger.ts'

const PLACES = ['path', 'query', 'header', 'cookie']
/** The request builder and the connection set these. */
const OWN_HEADERS = /^(content-(type|length)|host|connection|transfer-encoding|accept-encoding)$/i

interface Parameter {
  readonly written: Node
  readonly name: string
  readonly place: string
  readonly argument: string
  readonly placeholder: string
  readonly schema: JsonSchema
}

/** An operation's parameter replaces its path's. */
export function parametersOf(document: ApiDocument, { operation, pathItem }: Route): Node[] {
  const written = [...listOf(pathItem.parameters), ...listOf(operation.parameters)].map((parameter) =>
    tidied(document.resolve(parameter)),
  )
  const keyOf = ({ in: place, name }: Node): string =>
    `${textOf(place)} ${place === 'header' ? textOf(name).toLowerCase() : textOf(name)}`
  return [...new Map(written.map((parameter) => [keyOf(parameter), parameter])).values()]
}

/** Documents that are written by hand have `in: Query` and `required: "true"`. */
function tidied(parameter: Node): Node {
  const place = textOf(parameter.in).toLowerCase().replace('formdata', 'formData')
  return { ...parameter, in: place, required: parameter.required === true || parameter.required === 'true' }
}

export function inputsOf(
  document: ApiDocument,
  route: Route,
  parameters: readonly Node[],
  note: (text: string) => void,
): Inputs {
  const { operation } = route
  // Documents that were converted by hand keep Swagger's body parameters, and the other way round.
  const isOldStyle =
    document.isSwagger || parameters.some((parameter) => parameter.in === 'body' || parameter.in === 'formData')
  const inputs = isOldStyle ? swaggerRequest(document.root, route, parameters, note) : { parameters }
  return operation.requestBody ? { ...inputs, requestBody: document.resolve(operation.requestBody) } : inputs
}

export interface RequestParts {
  readonly route: Route
  readonly parameters: readonly Node[]
  readonly body: Body | undefined
  readonly isBodyRequired: boolean
  readonly headers: Readonly<Record<string, string>>
}

type Derived = Pick<ApiOperation, 'schema' | 'defaults' | 'request' | 'placeholders'>

export function deriveRequest(parts: RequestParts, schemas: SchemaReader, note: (text: string) => void): Derived {
  const address = addressOf(parts.route.path, parts.parameters)
  const used = usedParameters(address, parts.parameters, note)
  const parameters = namedParameters(used, parts.body !== undefined, schemas)
  const renamed = parameters.filter(({ argument, placeholder }) => argument !== placeholder)
  const defaulted = parameters.filter((parameter) => isNeeded(parameter) && hasDefault(parameter))
  return {
    schema: argumentsSchema(parameters, parts),
    request: requestTemplate(address, parameters, parts),
    ...withoutEmptyParts({
      defaults: Object.fromEntries(defaulted.map(({ argument, schema }) => [argument, schema.default])),
      placeholders: Object.fromEntries(renamed.map(({ argument, placeholder }) => [argument, placeholder])),
    }),
  }
}

function isNeeded({ written, place }: Parameter): boolean {
  return written.required === true || place === 'path'
}

function hasDefault({ schema }: Parameter): boolean {
  return schema.default !== undefined && schema.default !== ''
}

function argumentsSchema(parameters: readonly Parameter[], { body, isBodyRequired }: RequestParts): JsonSchema {
  const properties = Object.fromEntries(parameters.map(({ argument, schema }) => [argument, schema]))
  const required = parameters.filter((each) => isNeeded(each) && !hasDefault(each)).map(({ argument }) => argument)
  if (body) properties.body = body.schema
  if (body && isBodyRequired) required.push('body')
  return { type: 'object', properties, ...(required.length > 0 && { required }), additionalProperties: false }
}

function requestTemplate(
  address: Address,
  parameters: readonly Parameter[],
  { route, body, headers }: RequestParts,
): RequestTemplate {
  const { path = [], query = [], header = [], cookie = [] } = Object.groupBy(parameters, ({ place }) => place)
  const pairs = (some: readonly Parameter[]): Pair[] => some.map(({ name, placeholder }) => [name, `{${placeholder}}`])
  const fixedQuery = [...new URLSearchParams(address.search)]
    .filter(([name]) => !query.some((parameter) => parameter.name === name))
    .map(([name, text]): Pair => [name, escapePlaceholders(text, () => true)])
  const styles = [
    ...parameters.map((parameter) => [parameter.placeholder, styleOf(parameter, address)] as const),
    ...(body?.styles.map(([field, style]) => [`body.${field}`, style] as const) ?? []),
  ]
  return {
    method: route.method,
    path: pathTemplate(address.path, path),
    query: [...fixedQuery, ...pairs(query)],
    headers: { ...(body && { 'content-type': body.contentType }), ...headers, ...Object.fromEntries(pairs(header)) },
    ...(body && { body: '{body}' }),
    ...withoutEmptyParts({
      cookies: pairs(cookie),
      styles: Object.fromEntries(styles.filter((entry): entry is [string, Style] => entry[1] !== undefined)),
      files: body?.files.map((keys) => ['body', ...keys]),
    }),
  }
}

function usedParameters({ names }: Address, declared: readonly Node[], note: (text: string) => void): Node[] {
  const inPath = new Set(names)
  const used = declared.filter(({ in: place, name: writtenName, required }) => {
    const name = textOf(writtenName)
    if (place === 'header' && OWN_HEADERS.test(name)) return false
    const hasPlace = name !== '' && PLACES.includes(textOf(place)) && (place !== 'header' || HEADER_NAME.test(name))
    if (!hasPlace && required === true)
      throw new Unusable(`its parameter ${JSON.stringify(name)} cannot be sent in ${JSON.stringify(textOf(place))}`)
    if (hasPlace && (place !== 'path' || inPath.delete(name))) return true
    note(`its parameter ${JSON.stringify(name)} has no place in the request, and is left out`)
    return false
  })
  return [...[...inPath].map((name) => ({ name, in: 'path', schema: { type: 'string' } })), ...used]
}

/** A parameter keeps its name, unless the body or one in an earlier place has it: then it is `id_query`. */
function namedParameters(written: readonly Node[], hasBody: boolean, schemas: SchemaReader): Parameter[] {
  const uniqueIn = (taken: Set<string>, wanted: string, suffix: string): string => {
    let name = wanted
    while (taken.has(name)) name += suffix
    taken.add(name)
    return name
  }
  const argumentNames = new Set(hasBody ? ['body'] : [])
  const placeholders = new Set(hasBody ? ['body', 'config'] : ['config'])
  const inOrder = written.toSorted((a, b) => PLACES.indexOf(textOf(a.in)) - PLACES.indexOf(textOf(b.in)))
  // A made-up name never takes one that the document gives to another parameter.
  const takenOrWritten = new Set([...argumentNames, ...written.map(({ name }) => textOf(name))])
  return inOrder.map((parameter) => {
    const [name, place] = [textOf(parameter.name), textOf(parameter.in)]
    const argument = argumentNames.has(name) ? uniqueIn(takenOrWritten, name, `_${place}`) : name
    argumentNames.add(argument)
    const placeholder = uniqueIn(placeholders, argument.replace(/[^\p{L}\p{N}_$-]|^(?=[\p{N}-])/gu, '_'), '_')
    return { written: parameter, name, place, argument, placeholder, schema: schemaOf(parameter, schemas) }
  })
}

function pathTemplate(path: string, parameters: readonly Parameter[]): string {
  const template = path.replace(/\{([^{}]+)\}|[{}\\]/g, (whole, name?: string) => {
    const parameter = parameters.find((candidate) => candidate.name === name)
    return parameter ? `{${parameter.placeholder}}` : encodeURIComponent(whole)
  })
  return template.replace(/^(?!\/)/, '/')
}

function schemaOf(parameter: Node, schemas: SchemaReader): JsonSchema {
  const [media] = Object.values(nodeOf(parameter.content))
  const schema = schemas.read(parameter.schema ?? nodeOf(media).schema)
  const description = descriptionIn(parameter)
  return description && description !== schema.description ? { ...schema, description } : schema
}

/** Undefined for a plain value in its usual style, which most are. */
function styleOf({ written, place, name, placeholder, schema }: Parameter, address: Address): Style | undefined {
  if (Object.keys(nodeOf(written.content)).some((type) => type.includes('json'))) return { style: 'json' }
  const isInPairs = place === 'query' || place === 'cookie'
  const usual = isInPairs ? 'form' : 'simple'
  const known: readonly Style['style'][] = isInPairs
    ? PAIR_STYLES
    : [...PATH_STYLES, 'spaceDelimited', 'pipeDelimited', 'tabDelimited']
  const style = known.find((candidate) => candidate === written.style) ?? usual
  const allowReserved =
    place === 'path' ? spansSegments(written, address) : place === 'query' && written.allowReserved === true
  const isPlain = typesOf(schema).length === 1 && schema.type !== 'array' && schema.type !== 'object'
  if (isPlain && style === usual && !allowReserved) return undefined
  return {
    style,
    ...(typeof written.explode === 'boolean' && { explode: written.explode }),
    ...(allowReserved && { allowReserved }),
    ...(style === 'matrix' && name !== placeholder && { name }),
  }
}
