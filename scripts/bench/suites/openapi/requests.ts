// Builds each operation's request twice, with our builder and with swagger-client's, and asks Prism where they differ.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { isDeepStrictEqual } from 'node:util'
import { variantsOf } from '../../../../generators/kinds/openapi/shown-schema.ts'
import { type JsonSchema, typesOf } from '../../../../runtime/core/json-schema.ts'
import { tempFolder } from '../../../../runtime/harness/folder.ts'
import { loopbackServer } from '../../../../runtime/harness/loopback-server.ts'
import { bodyFormatOf } from '../../../../runtime/http/body.ts'
import { type FilledRequest, fillRequest } from '../../../../runtime/http/request.ts'
import { Upload } from '../../../../runtime/http/upload.ts'
import type { ApiOperation, Catalog } from '../../../../runtime/openapi/catalog.ts'
import { unpackSchema } from '../../../../runtime/openapi/schemas.ts'
import { valuesFor } from '../../../../runtime/openapi/values.ts'
import { peerFile, requirePeer } from './peers.ts'

// oxlint-disable-next-line typescript/no-explicit-any
type Loose = any

const BASE = 'http://127.0.0.1'
const FORMATS: Record<string, string> = {
  date: '2025-01-31',
  'date-time': '2025-01-31T09:30:00Z',
  uri: 'https://example.com/a',
  uuid: '123e4567-e89b-12d3-a456-426614174000',
  email: 'a@example.com',
}

export interface Tally {
  readonly equal: number
  readonly accepted: number
  /** Each with both requests. */
  readonly others: readonly string[]
}

export async function tallyRequests(path: string, catalog: Catalog): Promise<Tally> {
  const spec = await requirePeer('@apidevtools/swagger-parser').dereference(path, { resolve: { external: false } })
  const differing: { route: string; ours: FilledRequest; report: string }[] = []
  for (const operation of catalog.operations) {
    const args = sampleOf(
      unpackSchema(operation.schema, catalog.definitions, (schema) => schema),
      0,
    ) as Loose
    const ours = fillRequest(
      operation.request,
      new URL(BASE),
      valuesFor(operation, withFiles(args, operation, new Upload('a.txt', 'text/plain', Buffer.from('file'))), {}),
    )
    const [mine, theirs] = [
      await meaningOf(ours),
      await theirRequest(spec, operation, args).then(meaningOf).catch(String),
    ]
    if (!isDeepStrictEqual(mine, theirs))
      differing.push({ route: operation.route, ours, report: JSON.stringify([mine, theirs]) })
  }
  const verdicts =
    differing.length > 0
      ? await prismVerdicts(
          await forPrism(
            path,
            differing.map(({ route }) => route),
          ),
          differing.map(({ ours }) => ours),
        )
      : []
  const others = differing.filter((_, index) => !verdicts[index]).map(({ route, report }) => `${route} ${report}`)
  return { equal: catalog.operations.length - differing.length, accepted: differing.length - others.length, others }
}

/** Every argument and every field of the body, and below those what is required. Text has characters that need encoding. */
function sampleOf(whole: JsonSchema, depth: number): unknown {
  const [schema = {}] = variantsOf(whole)
  const [type] = typesOf(schema)
  if (schema.enum) return schema.enum.find((choice) => choice !== '' && choice !== null) ?? schema.enum[0]
  if (type === 'integer' || type === 'number') return schema.minimum ?? 1
  if (type === 'boolean') return true
  if (type === 'array') return depth > 6 ? [] : [1, 2].map(() => sampleOf(schema.items ?? {}, depth + 1))
  if (type !== 'object')
    return FORMATS[schema.format ?? ''] ?? (schema.examples as string[] | undefined)?.[0] ?? 'a b&c'
  const names = Object.keys(schema.properties ?? {})
  if (names.length === 0 && depth > 0) return { key: 'value' }
  const chosen = names.filter(
    (name, index) => depth < 2 || (depth < 6 && (index === 0 || schema.required?.includes(name))),
  )
  return Object.fromEntries(chosen.map((name) => [name, sampleOf(schema.properties![name]!, depth + 1)]))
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

/** Only these operations, with no answers, examples or logins: Prism does not start on some whole documents. */
async function forPrism(path: string, routes: readonly string[]): Promise<object> {
  const whole = await requirePeer('@apidevtools/swagger-parser').parse(path)
  const paths: Loose = {}
  for (const [method = '', name = ''] of routes.map((route) => route.split(/ (.*)/))) {
    const operation = {
      ...whole.paths[name][method.toLowerCase()],
      security: [],
      responses: { 200: { description: 'OK' } },
    }
    const plain = name.replace(/[?#].*/, '')
    paths[plain] = { parameters: whole.paths[name].parameters, ...paths[plain], [method.toLowerCase()]: operation }
  }
  const needsParts = JSON.stringify(paths).includes('"$ref"')
  return {
    ...whole,
    paths,
    webhooks: undefined,
    components: needsParts ? { ...whole.components, examples: undefined } : undefined,
  }
}

/** Whether Prism, as a mock on loopback, finds each request valid. Where it does not start or crashes, it does not. */
async function prismVerdicts(document: object, requests: readonly FilledRequest[]): Promise<boolean[]> {
  using folder = tempFolder({ 'api.json': JSON.stringify(document) })
  const free = await loopbackServer(() => {})
  await free[Symbol.asyncDispose]()
  const args = [
    peerFile('@stoplight/prism-cli/dist/index.js'),
    'mock',
    join(folder.path, 'api.json'),
    '-h',
    '127.0.0.1',
    '-p',
    new URL(free.url).port,
    '--no-multiprocess',
  ]
  const prism = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] })
  const listening = new Promise((resolve) =>
    prism.stdout.on('data', (text) => String(text).includes('is listening') && resolve(true)),
  )
  const hasStarted =
    (await Promise.race([listening, once(prism, 'exit'), sleep(30_000, false, { ref: false })])) === true
  const verdicts: boolean[] = []
  for (const { method, url, headers, body } of hasStarted ? requests : []) {
    const response = await fetch(free.url + url.pathname + url.search, {
      method,
      headers,
      body,
      redirect: 'manual',
    }).catch(() => undefined)
    await response?.body?.cancel()
    verdicts.push(response !== undefined && response.status < 400)
  }
  prism.kill()
  return verdicts
}
