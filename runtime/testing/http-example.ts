import { text as readAll } from 'node:stream/consumers'
import { isDeepStrictEqual } from 'node:util'
import type { Context } from '@deepseek-ai/cordis'
import { loopbackServer } from '../harness/loopback-server.ts'
import type { Outcome, Plugin } from '../harness/pipeline.ts'
import { type Example, runExample } from './example.ts'

export interface HttpExample extends Example {
  /** What a server on loopback expects and answers, in place of the API. */
  readonly mock: {
    /** The path and the query. */
    readonly expectUrl?: string
    readonly expectBody?: unknown
    readonly status?: number
    /** Text is sent as it is, and anything else as JSON. */
    readonly body?: unknown
  }
}

/** Every credential has this value, so that a test never reads a real one. */
export const EXAMPLE_CREDENTIAL = 'example-credential'

export async function runHttpExample(plugin: Plugin, tool: string, example: HttpExample): Promise<Outcome> {
  const { expectUrl, expectBody, status = 200, body = '' } = example.mock
  let mismatch: string | undefined
  await using server = await loopbackServer(async (request, response) => {
    const sent = await readAll(request)
    if (expectUrl !== undefined && request.url !== expectUrl)
      mismatch = `Expected a request for ${expectUrl}, but got ${request.url}`
    if (
      expectBody !== undefined &&
      !isDeepStrictEqual(parseExactly(sent || 'null'), parseExactly(JSON.stringify(expectBody)))
    ) {
      mismatch = `Expected the body ${JSON.stringify(expectBody)}, but got ${sent}`
    }
    const isText = typeof body === 'string'
    response
      .writeHead(status, { 'content-type': isText ? 'text/plain' : 'application/json' })
      .end(isText ? body : JSON.stringify(body))
  })
  const withCredentials: Plugin = {
    async apply(ctx: Context, config: object) {
      ctx.provide('credentials', { resolve: async () => ({ value: EXAMPLE_CREDENTIAL }) })
      await ctx.plugin(plugin as { apply(ctx: Context, config: object): unknown }, config)
    },
  }
  const outcome = await runExample(withCredentials, tool, {
    ...example,
    config: { ...example.config, baseUrl: server.url },
  })
  if (mismatch) throw new Error(mismatch)
  return outcome
}

/** Two long integers that round to one double must still differ. */
function parseExactly(json: string): unknown {
  return JSON.parse(json, (_key, value: unknown, { source = '' }) =>
    /^-?\d{16,}$/.test(source) ? BigInt(source) : value,
  )
}
