import { type Call, ToolError } from '../core/index.ts'
import type { FilledRequest } from './request.ts'

export interface CredentialSpec {
  readonly name: string
  /** The query parameter that carries it. Without one, `header` does. */
  readonly query?: string
  readonly header: string
  readonly scheme?: string
  readonly optional: boolean
}

/** Adds the credential to the request, and returns a function that takes it out of any text. */
export async function authorize(
  call: Call,
  request: FilledRequest,
  spec: CredentialSpec | undefined,
): Promise<(text: string) => string> {
  const secret = spec && (await call.credential(spec.name))
  if (!spec || (!secret && spec.optional)) return (text) => text
  const remedy = `Ask the user to set ${spec.name} in dsh's credential store or in its environment.`
  if (!secret) throw new ToolError('MISSING_CREDENTIAL', `The credential ${spec.name} is not set.`, remedy)
  if (/[^\x20-\x7E]/.test(secret))
    throw new ToolError('INVALID_CREDENTIAL', `The credential ${spec.name} is not one line of ASCII.`, remedy)

  const base64 = btoa(secret)
  const isBasic = spec.scheme?.toLowerCase() === 'basic'
  if (spec.query)
    request.url.search += `${request.url.search ? '&' : ''}${encodeURIComponent(spec.query)}=${encodeURIComponent(secret)}`
  else request.headers.set(spec.header, [spec.scheme, isBasic ? base64 : secret].filter(Boolean).join(' '))

  const password = isBasic ? secret.slice(secret.indexOf(':') + 1) : ''
  const forms = [secret, base64, base64.replace(/=+$/, ''), password].filter(Boolean)
  const pattern = new RegExp(forms.map(echoPattern).join('|'), 'gi')
  return (text) => text.replace(pattern, `[${spec.name}]`)
}

/** A server may echo a secret with any of its characters escaped for JSON, a URL or HTML. */
function echoPattern(secret: string): string {
  return Array.from(secret, (character) => {
    const code = character.charCodeAt(0)
    const hex = code.toString(16)
    const escaped = `\\\\{1,3}u00${hex}|%(?:25)?${hex}|&#x0{0,4}${hex};|&#0{0,4}${code};`
    return /[a-z0-9]/i.test(character)
      ? `(?:${character}|${escaped})`
      : `(?:\\\\{0,3}\\x${hex}|${escaped}|&[a-z]{2,6};${character === ' ' ? '|\\+' : ''})`
  }).join('')
}
