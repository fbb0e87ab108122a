import { faultNote } from '../core/decode.ts'
import { type Call, type Operation, ToolError, messageOf, shorten } from '../core/index.ts'
import { decodeBody } from '../net/charset.ts'
import { guardedFetch, readBody } from '../net/index.ts'
import { type Reading, type ReadingSpec, readOutput, valuesOf } from '../recipe/index.ts'
import { type CredentialSpec, authorize } from './credential.ts'
import { type RequestTemplate, fillRequest } from './request.ts'
import { withRetries } from './retry.ts'

export interface HttpRecipe {
  readonly request: RequestTemplate
  readonly credential?: CredentialSpec
  readonly response: ReadingSpec
  readonly timeoutMs: number
}

type HttpResult = Reading & { status: number; note?: string }

interface HttpConfig {
  readonly baseUrl: string
  readonly allowHosts: readonly string[]
}

const ERROR_BODY_BYTES = 64_000
const ERROR_BODY_LENGTH = 1000

/** A tool that makes one request to one origin. */
export function httpTool(recipe: HttpRecipe): Operation<object, HttpConfig, HttpResult> {
  return {
    takesExactNumbers: true,
    deadlineMs: () => recipe.timeoutMs,
    run: (args, call) => callApi(recipe, args, call),
    render: ({ status, text, note }) =>
      [text, note].filter(Boolean).join('\n') || `Status ${status}, with an empty body.`,
  }
}

async function callApi(recipe: HttpRecipe, args: object, call: Call<HttpConfig>): Promise<HttpResult> {
  const { config, signal } = call
  const request = fillRequest(recipe.request, baseUrlOf(config), valuesOf(args, config))
  const { method, url, headers, body } = request
  const label = `${method} ${url.origin}${url.pathname}`
  const redact = await authorize(call, request, recipe.credential)
  const policy = {
    trustedOrigin: url.origin,
    allowHosts: config.allowHosts,
    trustedParameter: recipe.credential?.query,
  }
  const failed = (error: unknown): never => {
    signal.throwIfAborted()
    throw new ToolError('REQUEST_FAILED', redact(`${label}: ${messageOf(error)}`))
  }

  const response = await withRetries(method, call.deadline, () =>
    guardedFetch(url, { method, headers, body, signal }, policy),
  ).catch(failed)
  const { status } = response
  const { maxBytes } = recipe.response
  const { bytes, isCut } = await readBody(response, response.ok ? maxBytes : ERROR_BODY_BYTES).catch(failed)
  const contentType = response.headers.get('content-type') ?? ''
  const decoded = decodeBody(bytes, contentType, isCut)
  const text = redact(decoded.text)
  const note = faultNote(
    decoded,
    `The response (status ${status}, ${bytes.length} bytes of ${redact(contentType) || 'no declared type'})`,
  )
  if (!response.ok) {
    const retryAfter = response.headers.get('retry-after')
    const start = [shorten(text, ERROR_BODY_LENGTH), note].filter(Boolean).join(' ')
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
  return { status, ...(await readOutput(text, false, { ...recipe.response, format }, signal)), note }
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
