// From a document and a spec to the operations that the package serves.
import { isRecord } from '../../../runtime/core/schema.ts'
import { type ApiOperation, type LeftOut, named, nearestName } from '../../../runtime/openapi/catalog.ts'
import { firstSentence } from '../../../runtime/openapi/sentence.ts'
import type { SpecView } from '../../spec/source.ts'
import { effectOf } from '../http/request.ts'
import { answerOf } from './answers.ts'
import { bodyOf } from './body.ts'
import { type ApiDocument, type Node, Unusable, textOf, unlessUnusable } from './document.ts'
import { chosenRoutes } from './filters.ts'
import { deriveRequest, inputsOf, parametersOf } from './request.ts'
import { type Route, listRoutes } from './routes.ts'
import { SchemaReader } from './schema-reader.ts'
import { Security, carriesCredential } from './security.ts'
import { mainServer, serverOf } from './servers.ts'
import type { OpenapiSpec, Override } from './spec.ts'

export interface Served {
  readonly operation: ApiOperation
  /** With its key in the spec's `operations`. */
  readonly override?: Override & { readonly key: string }
}

export interface DerivedApi {
  readonly served: readonly Served[]
  readonly leftOut: readonly LeftOut[]
  /** What is served with less than the document says, as sentences. */
  readonly notes: readonly string[]
  readonly server: string
}

interface Context {
  readonly document: ApiDocument
  readonly spec: OpenapiSpec
  readonly schemas: SchemaReader
  readonly security: Security
  readonly server: string
}

export function deriveApi(document: ApiDocument, spec: OpenapiSpec, source: SpecView): DerivedApi {
  const { routes, unreadable } = listRoutes(document)
  const overrides = overridesByRoute(routes, spec, source)
  const context = {
    document,
    spec,
    schemas: new SchemaReader(document),
    security: new Security(document, routes),
    server: mainServer(document, routes),
  }
  const served: Served[] = []
  const leftOut = [...unreadable]
  const notes: string[] = []
  for (const route of chosenRoutes(routes, spec, (list, index, problem) => source.report([list, index], problem))) {
    const operation = unlessUnusable(
      () => deriveOperation(route, context, (text) => notes.push(`${route.route}: ${text}.`)),
      (reason) => void leftOut.push({ id: route.id, route: route.route, reason }),
    )
    const override = overrides.get(route)
    if (operation) served.push({ operation: override ? withOverride(operation, override) : operation, override })
  }
  for (const reason of context.schemas.unfollowed) notes.push(`Any value is accepted in one place, because ${reason}.`)
  return { served, leftOut, notes, server: context.server }
}

function overridesByRoute(
  routes: readonly Route[],
  spec: OpenapiSpec,
  source: SpecView,
): Map<Route, Served['override']> {
  const overrides = new Map<Route, Served['override']>()
  for (const [key, override] of Object.entries(spec.operations)) {
    const route = named(routes, key)
    if (!route)
      source.report(
        ['operations', key],
        `is not in the document (the nearest is "${nearestName(routes, key)}"). Rename this key, or remove it.`,
      )
    else if (overrides.has(route))
      source.report(['operations', key], `is the same operation as ${overrides.get(route)?.key}. Merge the two.`)
    else overrides.set(route, { ...override, key })
  }
  return overrides
}

function deriveOperation(route: Route, context: Context, note: (text: string) => void): ApiOperation {
  const { document, spec, schemas, security } = context
  const { id, method, tags, operation, pathItem } = route
  if (/^(TRACE|TRACK|CONNECT)$|\W/.test(method)) throw new Unusable(`the method ${method} cannot be sent`)
  const declared = parametersOf(document, route)
  const credentials = security.credentialsOf(route, declared, spec.credential)
  const open = declared.filter(
    (parameter) => !carriesCredential(parameter, credentials) && !isFixedHeader(parameter, spec),
  )
  const { parameters, requestBody = {} } = inputsOf(document, route, open, note)

  let body = bodyOf(requestBody, schemas)
  const isBodyRequired = requestBody.required === true
  if (body && /^(GET|HEAD)$/.test(method)) {
    const isEmpty = body.schema.type === 'object' && !isRecord(body.schema.properties)
    if (isBodyRequired && !isEmpty) throw new Unusable(`it needs a body, which cannot be sent with ${method}`)
    if (!isEmpty) note(`its optional body cannot be sent with ${method}, and is left out`)
    body = undefined
  }

  const server = serverOf(route, context.server)
  if (server && !server.startsWith('/'))
    note(`it is on another server, ${server}, and works once the config's "servers" allows that`)
  const { accept, returns } = answerOf(document, operation)
  const headers = { ...(accept && { accept }), ...spec.headers }
  const description = textOf(operation.description ?? pathItem.description)
  const summary = textOf(operation.summary ?? pathItem.summary) || firstSentence(description)
  return {
    id,
    route: route.route,
    summary,
    description: description === summary || description === '' ? undefined : description,
    tags,
    deprecated: operation.deprecated === true || undefined,
    effect: effectOf(method),
    ...deriveRequest({ route, parameters, body, isBodyRequired, headers }, schemas, note),
    credentials,
    server,
    returns,
  }
}

function isFixedHeader({ in: place, name }: Node, { headers }: OpenapiSpec): boolean {
  return place === 'header' && Object.keys(headers).some((fixed) => fixed.toLowerCase() === textOf(name).toLowerCase())
}

function withOverride(
  operation: ApiOperation,
  { name, description, effect = operation.effect, response }: Override,
): ApiOperation {
  return {
    ...operation,
    ...(name !== undefined && { id: name, alias: operation.id }),
    ...(description !== undefined && { summary: description, description: undefined }),
    // After a query, the answer no longer has the document's shape.
    ...(response?.query !== undefined && { returns: undefined }),
    effect,
    response,
  }
}
