import { z } from 'zod'
import type { CredentialPlace, CredentialSpec } from '../../../runtime/http/credential.ts'
import { report, section } from '../../spec/section.ts'

export const HEADER_NAME = /^[\w!#$%&'*+.^`|~-]+$/
const CREDENTIAL_NAME = /^[A-Z_][A-Z0-9_]*$/
const CREDENTIAL_ADVICE = 'must be the name of the secret in capitals, as in GITHUB_TOKEN, and never the secret itself.'
const PLAIN_FORM = 'a key or token'

export const headerName: z.ZodString = z.string().regex(HEADER_NAME, 'is not a header name.')

export function credentialFlagProblem(name: string): string | undefined {
  return name === '' || CREDENTIAL_NAME.test(name) ? undefined : `--credential ${CREDENTIAL_ADVICE}`
}

export const credentialSpec = section({
  name: z.string().regex(CREDENTIAL_NAME, CREDENTIAL_ADVICE),
  header: headerName.optional().describe('The default is Authorization.'),
  scheme: z
    .string()
    .regex(/^[\w-]*$/, 'must be one word.')
    .optional()
    .describe('The word before the secret. The default is Bearer in Authorization, and none elsewhere.'),
  query: z.string().min(1).optional().describe('Send it as this query parameter, not in a header.'),
  cookie: z.string().regex(HEADER_NAME, 'is not a cookie name.').optional().describe('Send it as this cookie.'),
  tokenUrl: z
    .string()
    .regex(
      /^(https?:\/\/[^/@]+)?\/|^https?:\/\/[^/@]+$/i,
      'must be an http or https URL, or a path on the origin of the API.',
    )
    .optional()
    .describe('For OAuth2 client credentials: where the secret, as id:secret, is exchanged for a token.'),
  scopes: z.array(z.string()).optional().describe('The OAuth2 scopes to ask for.'),
  optional: z.boolean().default(false).describe('Whether to make the request without it when it is not set.'),
}).superRefine((spec, context) => {
  if (spec.cookie && (spec.query ?? spec.header))
    report(context, ['cookie'], 'cannot go with `query` or `header`. Keep one.')
  if (spec.scopes && !spec.tokenUrl) report(context, ['scopes'], 'only goes with `tokenUrl`. Add that, or remove this.')
})

export type WrittenCredential = z.output<typeof credentialSpec>

export function placeOf(spec: Omit<WrittenCredential, 'name' | 'optional'>): CredentialPlace {
  const { header = 'Authorization', query, cookie, tokenUrl, scopes = [] } = spec
  const scheme = spec.scheme ?? (/^authorization$/i.test(header) ? 'Bearer' : undefined)
  return { header, scheme, query, cookie, scopes: tokenUrl === undefined ? undefined : scopes }
}

/** Tells users the form of a secret that is more than one key. */
export function loginHint(credentials: readonly CredentialSpec[]): string | undefined {
  const forms = new Set(credentials.flatMap(({ places }) => places).map(formOf))
  return [...forms].every((form) => form === PLAIN_FORM) ? undefined : [...forms].join(', or ')
}

function formOf({ header, query, cookie, scheme = '', scopes }: CredentialPlace): string {
  if (scopes) return 'client id:client secret'
  if (/^basic$/i.test(scheme)) return 'user:password'
  const isWholeHeader = scheme === '' && !query && !cookie && /^authorization$/i.test(header)
  return isWholeHeader ? 'the whole Authorization header, with a word such as Bearer if the API wants one' : PLAIN_FORM
}
