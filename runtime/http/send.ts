// One call of an API, from the values to the result.
import { type Call, ToolError, type WithText, messageOf, shorten } from '../core/index.ts'
import { decodeBody } from '../net/charset.ts'
import { guardedFetch, readBody } from '../net/index.ts'
import type { Values } from '../recipe/placeholders.ts'
import { type Received, type ResponseSpec, contentTypeOf, decodingNote, readAnswer, tellingHeaders } from './answer.ts'
import { type CredentialSpec, authorize, credentialRemedy } from './credential.ts'
import { inDeclaredCharset } from './encode-body.ts'
import { withUploads } from './read-uploads.ts'
import { type FilledRequest, type RequestTemplate, fillRequest } from './request.ts'
import { type HttpResult, headerLines } from './result.ts'
import { withRetries } from './retry.ts'
import type { Selection } from './select.ts'

export interface HttpConfig {
  readonly baseUrl: string
  readonly allowHosts: readonly string[]
  /** It may be relative to `baseUrl`. */
  readonly tokenUrl?: string
}

export interface Exchange {
  readonly base: URL
  readonly request: RequestTemplate
  readonly values: Values
  readonly credentials: readonly CredentialSpec[]
  readonly response: ResponseSpec
  readonly selection?: Selection
}

const ERROR_BODY_BYTES = 64_000
const ERROR_BODY_LENGTH = 1000
const ALREADY_DONE = 'The request itself succeeded, so do not repeat it.'

export async function send(exchange: Exchange, call: Call<HttpConfig>): Promise<HttpResult | WithText<HttpResult>> {
  const { files = [] } = exchange.request
  const values = files.length > 0 ? await withUploads(exchange.values, files, call) : exchange.values
  const request = inDeclaredCharset(fillRequest(exchange.request, exchange.base, values))
  const label = labelOf(request)
  const { missing, ...received } = await receive(request, exchange, call).catch((error: unknown) => {
    call.signal.throwIfAborted()
    throw error instanceof ToolError ? error : new ToolError('REQUEST_FAILED', `${label}: ${messageOf(error)}`)
  })
  if (!received.response.ok) throw refusal(label, received, missing, exchange.response, call)
  if (received.isCut) {
    const problem = `${label} answered with more than the limit of ${exchange.response.maxBytes} bytes (maxBytes).`
    const remedy = request.method === 'GET' ? 'Ask for less at once.' : ALREADY_DONE
    throw new ToolError('RESPONSE_TOO_LARGE', problem, remedy)
  }
  return readAnswer(received, exchange.response, exchange.selection, call).catch((error: unknown) => {
    call.signal.throwIfAborted()
    throw unreadable(request, received.response, error)
  })
}

function labelOf({ method, url }: FilledRequest): string {
  return `${method} ${url.origin}${url.pathname}`
}

/** Unless it hears that the request had its effect, the model would make it again. */
function unreadable(request: FilledRequest, { status, ok }: Response, error: unknown): ToolError {
  const cause = error instanceof Error && error.cause instanceof Error ? ` (${error.cause.message})` : ''
  const reason = `${messageOf(error)}${cause}`.replace(/\.$/, '')
  return new ToolError(
    error instanceof ToolError ? error.code : 'REQUEST_FAILED',
    `${labelOf(request)} answered with status ${status}, but the answer could not be read: ${reason}.`,
    ok && request.method !== 'GET' ? ALREADY_DONE : undefined,
  )
}

/** A URL from the plugin's config. */
export function configuredUrl(key: string, text: string | undefined, base?: string): URL {
  const url = text ? URL.parse(text, base) : null
  if (url && /^https?:$/.test(url.protocol) && !url.username && !url.password) return url
  const problem = text ? 'must be an http or https URL with no password' : 'is not set'
  throw new ToolError('INVALID_CONFIG', `${key} in the plugin's config ${problem}.`, 'Ask the user to fix it.')
}

async function receive(
  unsigned: FilledRequest,
  exchange: Exchange,
  call: Call<HttpConfig>,
  isSecondTry: boolean = false,
): Promise<Received & { missing: readonly string[] }> {
  const { config, signal } = call
  const request = { ...unsigned, url: new URL(unsigned.url), headers: new Headers(unsigned.headers) }
  const { method, url, headers, body } = request
  const tokenUrl = (): string => configuredUrl('tokenUrl', config.tokenUrl, config.baseUrl).href
  const { parameters, missing, keptTokens } = await authorize(call, request, exchange.credentials, tokenUrl)
  const policy = { trustedOrigin: url.origin, allowHosts: config.allowHosts, trustedParameters: parameters }
  const response = await withRetries(method, call.deadline, () =>
    guardedFetch(url, { method, headers, body, signal }, policy),
  )
  if (response.status === 401 && keptTokens.length > 0 && !isSecondTry) {
    for (const forget of keptTokens) forget()
    await response.body?.cancel()
    return receive(unsigned, exchange, call, true)
  }
  const maxBytes = response.ok ? exchange.response.maxBytes : ERROR_BODY_BYTES
  const read = await readBody(response, maxBytes).catch((error: unknown) => {
    throw unreadable(request, response, error)
  })
  return { url, response, ...read, missing }
}

function refusal(
  label: string,
  received: Received,
  missing: readonly string[],
  spec: ResponseSpec,
  call: Call,
): ToolError {
  const { response, bytes, isCut } = received
  const decoded = decodeBody(bytes, contentTypeOf(response), isCut)
  const start = [shorten(call.secrets.mask(decoded.text), ERROR_BODY_LENGTH), decodingNote(received, decoded)]
    .filter(Boolean)
    .join(' ')
  const { 'retry-after': retryAfter, ...headers } = tellingHeaders(response, spec, call) ?? {}
  const status = `${response.status}${retryAfter ? ` (Retry-After: ${retryAfter})` : ''}`
  const remedies = [401, 403].includes(response.status) ? missing.map(credentialRemedy) : []
  const lines = [
    `${label} answered with status ${status}: ${start || '(empty body)'}`,
    ...headerLines(headers),
    ...remedies,
  ]
  return new ToolError('HTTP_ERROR', lines.join('\n'))
}
