import type { IncomingMessage } from 'node:http'
import { buffer } from 'node:stream/consumers'
import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import { loopbackServer } from '../harness/loopback-server.ts'
import type { Outcome, Plugin } from '../harness/pipeline.ts'
import { bodyFormatOf } from '../http/body.ts'
import { textOf } from '../recipe/placeholders.ts'
import { type Example, runExample } from './example.ts'
import { provide } from './stand-ins.ts'

export interface HttpExample extends Example {
  /** What a server on loopback expects and answers, in place of the API. */
  readonly mock: {
    /** The path and the query. */
    readonly expectUrl?: string
    readonly expectHeaders?: Readonly<Record<string, string>>
    /** JSON, the fields of a form, or the text that is sent. */
    readonly expectBody?: unknown
    readonly status?: number
    readonly headers?: Readonly<Record<string, string>>
    /** Text is sent as it is, and anything else as JSON. */
    readonly body?: unknown
  }
}

/** Every credential has this value, so that a test never reads a real one. */
const EXAMPLE_CREDENTIAL = 'example-credential'

export async function runHttpExample(plugin: Plugin, tool: string, example: HttpExample): Promise<Outcome> {
  const { status = 200, headers = {}, body = '' } = example.mock
  let mismatch: string | undefined
  await using server = await loopbackServer(async (request, response) => {
    mismatch = await mismatchOf(request, example.mock)
    const isText = typeof body === 'string'
    response.setHeader('content-type', isText ? 'text/plain' : 'application/json')
    response.writeHead(status, headers).end(isText ? body : JSON.stringify(body))
  })
  const withCredentials: Plugin = {
    async apply(ctx: Context, config: object) {
      // A settings page reads its saved secrets as it loads. It finds none, so that the example's config holds.
      let value = ''
      await provide(ctx, 'credentials', { resolve: async () => ({ value }) })
      await ctx.plugin(plugin as { apply(ctx: Context, config: object): unknown }, config)
      value = EXAMPLE_CREDENTIAL
    },
  }
  const outcome = await runExample(withCredentials, tool, {
    ...example,
    config: { ...example.config, baseUrl: server.url },
  })
  if (mismatch) throw new Error(mismatch)
  return outcome
}

async function mismatchOf(request: IncomingMessage, mock: HttpExample['mock']): Promise<string | undefined> {
  const { expectUrl, expectHeaders = {}, expectBody } = mock
  const bytes = await buffer(request)
  if (expectUrl !== undefined && request.url !== expectUrl)
    return `Expected a request for ${expectUrl}, but got ${request.url}`
  for (const [name, expected] of Object.entries(expectHeaders)) {
    const sent = request.headers[name.toLowerCase()]
    if (sent !== expected) return `Expected the header ${name}: ${expected}, but got ${String(sent)}`
  }
  if (expectBody === undefined || (await isBody(expectBody, bytes, request.headers['content-type'] ?? '')))
    return undefined
  return `Expected the body ${JSON.stringify(expectBody)}, but got ${bytes.toString()}`
}

async function isBody(expected: unknown, bytes: Buffer<ArrayBuffer>, type: string): Promise<boolean> {
  const format = bodyFormatOf(type)
  if (typeof expected === 'string' && format !== 'json') return bytes.toString() === expected
  if (format === 'json')
    return isDeepStrictEqual(parseExactly(bytes.toString() || 'null'), parseExactly(JSON.stringify(expected)))
  if (format === 'raw') return bytes.toString() === JSON.stringify(expected)
  // A form holds only text, so 1 and "1" are the same there. A file counts as its text.
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData()
  const sent = await Promise.all(
    [...form].map(async ([name, part]) => [name, typeof part === 'string' ? part : await part.text()]),
  )
  const fields = Object.entries(expected ?? {}).flatMap(([name, value]) =>
    [value].flat().map((item) => [name, textOf(item)]),
  )
  return isDeepStrictEqual(sent.toSorted(), fields.toSorted())
}

/** Two long integers that round to one double must still differ. */
function parseExactly(json: string): unknown {
  return JSON.parse(json, (_key, value: unknown, { source = '' }) =>
    /^-?\d{16,}$/.test(source) ? BigInt(source) : value,
  )
}
