// Builds each operation's request twice, with our builder and with swagger-client's, and asks Prism where they differ.
import { isDeepStrictEqual } from 'node:util'
import { type Taste, sampleOf } from '../../../../generators/kinds/openapi/sample.ts'
import { bodyFormatOf } from '../../../../runtime/http/body.ts'
import { type FilledRequest, fillRequest } from '../../../../runtime/http/request.ts'
import { Upload } from '../../../../runtime/http/upload.ts'
import type { ApiOperation, Catalog } from '../../../../runtime/openapi/catalog.ts'
import { unpackSchema } from '../../../../runtime/openapi/schemas.ts'
import { valuesFor } from '../../../../runtime/openapi/values.ts'
import { requirePeer } from './peers.ts'
import { prismFor } from './prism.ts'

// oxlint-disable-next-line typescript/no-explicit-any
type Loose = any

const BASE = 'http://127.0.0.1'
/** Every argument and every field of the body, and below those the first and the required. The text needs encoding. */
const EVERY_ARGUMENT: Taste = {
  text: 'a b&c',
  listLength: 2,
  wantsOptional: (depth, position) => depth < 2 || position === 0,
}

export interface Outcome {
  readonly route: string
  /** `unjudged` is where Prism refuses swagger-client's request too, or swagger-client builds none. */
  readonly verdict: 'equal' | 'accepted' | 'refused' | 'unjudged'
  readonly refusal?: string
}

export async function requestOutcomes(path: string, catalog: Catalog): Promise<Outcome[]> {
  const parser = requirePeer('@apidevtools/swagger-parser')
  const spec = await parser.dereference(path, { resolve: { external: false } })
  const outcomes: Outcome[] = []
  const differing: { route: string; ours: FilledRequest; theirs?: FilledRequest }[] = []
  for (const operation of catalog.operations) {
    const { route } = operation
    const schema = unpackSchema(operation.schema, catalog.definitions, (part) => part)
    const args = sampleOf(schema, EVERY_ARGUMENT)
    const ours = ourRequest(operation, args)
    const theirs = await theirRequest(spec, operation, args).catch(() => undefined)
    const theirMeaning = theirs && (await meaningOf(theirs).catch(() => undefined))
    if (isDeepStrictEqual(await meaningOf(ours), theirMeaning)) outcomes.push({ route, verdict: 'equal' })
    else differing.push({ route, ours, theirs })
  }

  const routes = differing.map(({ route }) => route)
  using prism = prismFor(await parser.parse(path), routes)
  for (const { route, ours, theirs } of differing) {
    const refusal = await prism.refusalOf(ours)
    if (refusal === undefined) outcomes.push({ route, verdict: 'accepted' })
    else if (theirs && (await prism.refusalOf(theirs)) === undefined)
      outcomes.push({ route, verdict: 'refused', refusal })
    else outcomes.push({ route, verdict: 'unjudged', refusal })
  }
  return outcomes
}

function ourRequest(operation: ApiOperation, given: Loose): FilledRequest {
  const args = withFiles(given, operation, new Upload('a.txt', 'text/plain', Buffer.from('file')))
  return fillRequest(operation.request, new URL(BASE), valuesFor(operation, args, {}))
}

function withFiles(args: Loose, { request }: ApiOperation, file: unknown): Loose {
  const copy = structuredClone(args)
  for (const [, field] of request.files ?? []) {
    const [holder, key] = field === undefined ? [copy, 'body'] : [copy.body, field]
    if (key in holder) holder[key] = Array.isArray(holder[key]) ? holder[key].map(() => file) : file
  }
  return copy
}

async function theirRequest(spec: Loose, operation: ApiOperation, given: Loose): Promise<FilledRequest> {
  const [method = '', pathName = ''] = operation.route.split(/ (.*)/)
  const pathItem = spec.paths[pathName]
  const written = pathItem[method.toLowerCase()]
  const declared: Loose[] = [...(pathItem.parameters ?? []), ...(written.parameters ?? [])]
  const args = withFiles(given, operation, new File(['file'], 'a.txt', { type: 'text/plain' }))
  const valueOf = ({ name, in: place }: Loose): unknown =>
    place === 'body' ? args.body : place === 'formData' ? args.body?.[name] : (args[`${name}_${place}`] ?? args[name])
  const { accept, 'content-type': requestContentType } = operation.request.headers
  const only = {
    [pathName]: { [method.toLowerCase()]: { ...written, operationId: 'it', servers: undefined, parameters: declared } },
  }
  const request = requirePeer('swagger-client').buildRequest({
    spec: { ...spec, paths: only, servers: [{ url: BASE }], host: '127.0.0.1', basePath: '', schemes: ['http'] },
    operationId: 'it',
    parameters: Object.fromEntries(
      declared.map((parameter) => [`${parameter.in}.${parameter.name}`, valueOf(parameter)]),
    ),
    requestBody: args.body,
    requestContentType,
    responseContentType: accept?.includes('{') ? undefined : accept,
  })
  const isPlain = request.body?.constructor === Object || Array.isArray(request.body)
  if (request.body instanceof FormData)
    for (const name of Object.keys(request.headers)) if (/^content-type$/i.test(name)) delete request.headers[name]
  const whole = new Request(request.url, { ...request, body: isPlain ? JSON.stringify(request.body) : request.body })
  return {
    method: whole.method,
    url: new URL(whole.url),
    headers: whole.headers,
    body: whole.body ? await whole.bytes() : undefined,
  }
}

/** What a server would read, so that two spellings of one request are equal. */
async function meaningOf({ method, url, headers, body }: FilledRequest): Promise<unknown> {
  const type = body === undefined ? '' : (headers.get('content-type') ?? '')
  const sent = new Response(body, { headers })
  const format = bodyFormatOf(type)
  const fields = async (): Promise<unknown[]> =>
    (
      await Promise.all(
        [...(await sent.formData())].map(async ([name, part]) => [
          name,
          typeof part === 'string' ? part : await part.text(),
        ]),
      )
    ).toSorted()
  return {
    method,
    path: url.pathname.split('/').map(decodeURIComponent),
    query: [...url.searchParams].toSorted(),
    headers: [...headers]
      .filter(([name]) => name !== 'content-type')
      .map(([name, value]) => [name, name === 'cookie' ? decodeURIComponent(value) : value]),
    type: type.split(';')[0],
    body: format === 'json' ? await sent.json() : format === 'raw' ? await sent.text() : await fields(),
  }
}
