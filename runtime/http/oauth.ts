// OAuth2 client credentials: exchanges `id:secret` for a token, and keeps it until it expires.
import { type Call, ToolError, isRecord, messageOf, shorten } from '../core/index.ts'
import { decodeBody } from '../net/charset.ts'
import { guardedFetch, readBody } from '../net/index.ts'
import { contentTypeOf } from './answer.ts'
import { percentEncoded } from './styles.ts'

const MAX_ANSWER_BYTES = 1_000_000
const EARLY_MS = 30_000

export interface TokenRequest {
  /** The credential's name, for messages. */
  readonly name: string
  readonly login: string
  readonly url: string
  readonly scopes: readonly string[]
}

interface Token {
  readonly value: string
  readonly expiresAt: number
}

const tokens = new Map<string, Token>()

/** `forget` is there when the token was kept from an earlier call, and so may have been revoked since. */
export async function accessToken(call: Call, request: TokenRequest): Promise<{ value: string; forget?: () => void }> {
  const key = JSON.stringify(request)
  const kept = tokens.get(key)
  if (kept && kept.expiresAt > Date.now()) return { value: kept.value, forget: () => tokens.delete(key) }
  const token = await fetchToken(call, request)
  tokens.set(key, token)
  return token
}

async function fetchToken({ signal, secrets }: Call, { name, login, url, scopes }: TokenRequest): Promise<Token> {
  const colon = login.indexOf(':')
  const [id, secret] = [login.slice(0, colon), login.slice(colon + 1)]
  const basic = btoa(`${percentEncoded(id)}:${percentEncoded(secret)}`)
  secrets.add(name, basic)
  const failure = (reason: string): ToolError =>
    new ToolError(
      'TOKEN_REFUSED',
      `No access token came from ${url}: ${shorten(secrets.mask(reason), 500)}.`,
      `Ask the user to check that ${name} is "client id:client secret".`,
    )

  async function post(headers: object, fields: object): Promise<{ status: number; text: string }> {
    const form = { grant_type: 'client_credentials', ...(scopes.length > 0 && { scope: scopes.join(' ') }), ...fields }
    const request = {
      method: 'POST',
      headers: { accept: 'application/json', 'content-type': 'application/x-www-form-urlencoded', ...headers },
      body: new URLSearchParams(form).toString(),
      signal,
    }
    try {
      // A redirect would take the secret along.
      const response = await guardedFetch(url, { ...request, redirect: 'error' }, { trustedOrigin: url })
      const { bytes, isCut } = await readBody(response, MAX_ANSWER_BYTES)
      return { status: response.status, text: decodeBody(bytes, contentTypeOf(response), isCut).text }
    } catch (error) {
      signal.throwIfAborted()
      throw failure(messageOf(error))
    }
  }

  // The standard has the login in a header, and many servers take it only in the form.
  let answer = await post({ authorization: `Basic ${basic}` }, {})
  if (answer.status === 400 || answer.status === 401) answer = await post({}, { client_id: id, client_secret: secret })
  if (answer.status >= 300) throw failure(`it answered with status ${answer.status}: ${answer.text}`)
  const { access_token: value, expires_in: seconds } = fieldsIn(answer.text)
  if (typeof value !== 'string' || !/^[\x20-\x7E]+$/.test(value)) throw failure('its answer has no access_token')
  return { value, expiresAt: Date.now() + Number(seconds ?? Infinity) * 1000 - EARLY_MS }
}

function fieldsIn(text: string): Record<string, unknown> {
  try {
    const json: unknown = JSON.parse(text)
    return isRecord(json) ? json : {}
  } catch {
    return Object.fromEntries(new URLSearchParams(text))
  }
}
