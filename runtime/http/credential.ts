// Puts a secret into a request. Core masks it wherever the answer repeats it.
import { type Call, ToolError } from '../core/index.ts'
import { accessToken } from './oauth.ts'
import { type FilledRequest, addCookies, addToQuery, cookieEncoded } from './request.ts'
import { percentEncoded } from './styles.ts'

/** Where a secret goes: in `query`, in `cookie`, or else in `header`. */
export interface CredentialPlace {
  readonly query?: string
  readonly cookie?: string
  readonly header: string
  readonly scheme?: string
  /** Set, if only to none, for OAuth2 client credentials: a secret `id:secret` is exchanged for the token that is sent. */
  readonly scopes?: readonly string[]
}

export interface CredentialSpec {
  readonly name: string
  readonly optional: boolean
  /** The places that the API accepts. The one that suits the secret's form is used. */
  readonly places: readonly CredentialPlace[]
}

export interface Authorized {
  /** The query parameters that now hold a secret. */
  readonly parameters: readonly string[]
  /** The optional credentials that are not set. */
  readonly missing: readonly string[]
  /** One for each token that was kept from an earlier call. It forgets the token. */
  readonly keptTokens: readonly (() => void)[]
}

export function credentialRemedy(name: string): string {
  return `Ask the user to set ${name} in dsh's credential store or in its environment.`
}

export async function authorize(
  call: Call,
  request: FilledRequest,
  specs: readonly CredentialSpec[],
  tokenUrl: () => string,
): Promise<Authorized> {
  const authorized = { parameters: [] as string[], missing: [] as string[], keptTokens: [] as (() => void)[] }
  for (const { name, optional, places } of specs) {
    const stored = await storedSecret(call, name, optional)
    if (stored === undefined) {
      authorized.missing.push(name)
      continue
    }
    const isLogin = stored.includes(':')
    const place = places.find((candidate) => takesLogin(candidate) === isLogin) ?? places[0]!
    // People copy a token together with the word before it.
    let secret = place.scheme === 'Bearer' ? stored.replace(/^bearer +/i, '') : stored
    if (isLogin && takesLogin(place)) call.secrets.add(name, stored.slice(stored.indexOf(':') + 1))
    if (isLogin && place.scopes) {
      const token = await accessToken(call, { name, login: stored, url: tokenUrl(), scopes: place.scopes })
      if (token.forget) authorized.keptTokens.push(token.forget)
      secret = token.value
    }
    // An answer may repeat the token alone.
    call.secrets.add(name, secret.replace(/^(bearer|token) +/i, ''))
    put(secret, place, request)
    if (place.query) authorized.parameters.push(place.query)
  }
  return authorized
}

async function storedSecret(call: Call, name: string, isOptional: boolean): Promise<string | undefined> {
  const secret = await call.credential(name)
  const refusal = (code: string, problem: string): ToolError =>
    new ToolError(code, `The credential ${name} ${problem}.`, credentialRemedy(name))
  if (!secret && !isOptional) throw refusal('MISSING_CREDENTIAL', 'is not set')
  if (secret && /[^\x20-\x7E]/.test(secret)) throw refusal('INVALID_CREDENTIAL', 'is not one line of ASCII')
  return secret || undefined
}

function isBasic({ scheme }: CredentialPlace): boolean {
  return scheme?.toLowerCase() === 'basic'
}

function takesLogin(place: CredentialPlace): boolean {
  return isBasic(place) || place.scopes !== undefined
}

function put(secret: string, place: CredentialPlace, request: FilledRequest): void {
  if (place.query) return addToQuery(request.url, [[place.query, percentEncoded(secret)]])
  if (place.cookie) return addCookies(request, [[place.cookie, cookieEncoded(secret)]])
  request.headers.set(place.header, [place.scheme, isBasic(place) ? btoa(secret) : secret].filter(Boolean).join(' '))
}
