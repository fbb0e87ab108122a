import { type Operation, type ToolCall, ToolError, messageOf } from '../host/index.ts'
import { guardedFetch, readBody } from '../net/index.ts'
import { type Reading, type ReadingSpec, readOutput, runRecipe, valuesOf } from '../recipe/index.ts'
import { type CredentialSpec, authorize } from './credential.ts'
import { type RequestTemplate, fillRequest } from './request.ts'
import { withRetries } from './retry.ts'

export interface HttpRecipe {
  readonly request: RequestTemplate
  readonly credential?: CredentialSpec
  readonly response: ReadingSpec
  readonly timeoutMs: number
}

type HttpResult = Reading & { status: number }

interface HttpConfig {
  readonly baseUrl: string
  readonly allowHosts: readonly string[]
}

const ERROR_BODY_BYTES = 64_000
const ERROR_BODY_LENGTH = 1000

/** A tool that makes one request to one origin. */
export function httpTool(recipe: HttpRecipe): Operation<object, HttpConfig, HttpResult> {
  return {
    run: (args, call) =>
      runRecipe('The request', recipe.timeoutMs, call.signal, (signal) => callApi(recipe, args, { ...call, signal })),
    render: ({ status, text }) => text || `Status ${status}, with an empty body.`,
  }
}

async function callApi(
  recipe: HttpRecipe,
  args: object,
  { ctx, config, signal }: ToolCall<HttpConfig>,
): Promise<HttpResult> {
  const endsAt = Date.now() + recipe.timeoutMs
  const request = fillRequest(recipe.request, baseUrlOf(config), valuesOf(args, config))
  const { method, url, headers, body } = request
  const label = `${method} ${url.origin}${url.pathname}`
  const redact = await authorize(ctx, request, recipe.credential)
  const policy = {
    trustedOrigin: url.origin,
    allowHosts: config.allowHosts,
    trustedParameter: recipe.credential?.query,
  }
  const failed = (error: unknown): never => {
    signal.throwIfAborted()
    throw new ToolError('REQUEST_FAILED', redact(`${label}: ${messageOf(error)}`))
  }

  const response = await withRetries(method, endsAt, signal, () =>
    guardedFetch(url, { method, headers, body, signal }, policy),
  ).catch(failed)
  const { status } = response
  const { maxBytes } = recipe.response
  const { bytes, isCut } = await readBody(response, response.ok ? maxBytes : ERROR_BODY_BYTES).catch(failed)
  const contentType = response.headers.get('content-type') ?? ''
  const text = redact(new TextDecoder(/charset="?([\w-]+)/i.exec(contentType)?.[1]).decode(bytes))
  if (!response.ok) {
    const retryAfter = response.headers.get('retry-after')
    const start = text.length > ERROR_BODY_LENGTH ? `${text.slice(0, ERROR_BODY_LENGTH).toWellFormed()}…` : text
    throw new ToolError(
      'HTTP_ERROR',
      `${label} answered with status ${status}${retryAfter ? redact(` (Retry-After: ${retryAfter})`) : ''}: ${start || '(empty body)'}`,
    )
  }
  if (isCut)
    throw new ToolError(
      'RESPONSE_TOO_LARGE',
      `${label} answered with more than the limit of ${maxBytes} bytes (maxBytes).`,
      'Ask for less at once.',
    )
  const format =
    recipe.response.format ??
    (recipe.response.query !== undefined || /[/+-](nd)?json\b/i.test(contentType) ? 'json' : 'text')
  return { status, ...(await readOutput(text, false, { ...recipe.response, format }, signal)) }
}

function baseUrlOf({ baseUrl }: HttpConfig): URL {
  const url = URL.parse(baseUrl)
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url
  throw new ToolError(
    'INVALID_CONFIG',
    "baseUrl in the plugin's config must be an http or https URL with no password.",
    'Ask the user to fix it.',
  )
}
