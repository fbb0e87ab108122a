// Decides where the package's credential goes in each operation.
import type { CredentialPlace, CredentialSpec } from '../../../runtime/http/credential.ts'
import { HEADER_NAME, type WrittenCredential, placeOf } from '../http/credential.ts'
import { type ApiDocument, type Node, Unusable, listOf, nodeOf, textOf } from './document.ts'
import type { Route } from './routes.ts'
import { swaggerScheme } from './swagger.ts'

export class Security {
  readonly #schemes: ReadonlyMap<string, Node>
  readonly #general: unknown
  /** Many documents define a scheme, or not even that, and never say which operations need it. */
  readonly #isEverRequired: boolean

  constructor(document: ApiDocument, routes: readonly Route[]) {
    const { root, isSwagger } = document
    const resolved = (value: unknown): Node => {
      try {
        return document.resolve(value)
      } catch (error) {
        if (error instanceof Unusable) return {}
        throw error
      }
    }
    const written = resolved(root.securityDefinitions ?? resolved(root.components).securitySchemes)
    this.#schemes = new Map(
      Object.entries(written).map(([name, scheme]) => [
        name,
        isSwagger ? swaggerScheme(resolved(scheme)) : resolved(scheme),
      ]),
    )
    this.#general = root.security
    this.#isEverRequired = [root, ...routes.map(({ operation }) => operation)].some(
      ({ security }) => listOf(security).length > 0,
    )
  }

  get isDeclared(): boolean {
    return this.#schemes.size > 0 || this.#isEverRequired
  }

  /** Where the document exchanges OAuth2 client credentials, if it does. */
  get tokenUrl(): string | undefined {
    return [...this.#schemes.values()].map(tokenUrlOf).find(Boolean)
  }

  credentialsOf(
    { operation }: Route,
    parameters: readonly Node[],
    written: WrittenCredential | undefined,
  ): CredentialSpec[] {
    if (!written) return []
    const { name, optional } = written
    const one = (places: readonly CredentialPlace[], isOptional = optional): CredentialSpec[] => [
      { name, optional: isOptional, places },
    ]
    if ((written.header ?? written.query ?? written.cookie ?? written.scheme) !== undefined)
      return one([placeOf(written)])

    const stated = operation.security ?? this.#general
    const takesHeader = parameters.some(
      (parameter) => parameter.in === 'header' && /^authorization$/i.test(textOf(parameter.name)),
    )
    const implied = this.#isEverRequired ? [] : [...this.#schemes.keys()].map((scheme) => ({ [scheme]: [] }))
    const alternatives = (listOf(stated).length > 0 || this.#isEverRequired ? listOf(stated) : implied).map(
      (requirement) => Object.entries(nodeOf(requirement)),
    )
    if (alternatives.length === 0) return takesHeader || !this.isDeclared ? one([placeOf(written)]) : []

    const isOptional = optional || alternatives.some((schemes) => schemes.length === 0)
    const usable = alternatives
      .filter((schemes) => schemes.length > 0)
      .map((schemes) => schemes.map(([scheme, scopes]) => ({ scheme, place: this.#placeOf(scheme, scopes, written) })))
      .filter((schemes) => schemes.every(({ place }) => place))
    const single = usable.filter((schemes) => schemes.length === 1).map(([only]) => only!.place!)
    if (single.length > 0) return one(single, isOptional)
    // Schemes that are needed together have a secret each.
    const [together] = usable
    if (together)
      return together.map(({ scheme, place }, index) => ({
        name: index === 0 ? name : `${name}_${credentialWord(scheme)}`,
        optional: isOptional,
        places: [place!],
      }))
    if (alternatives.some((schemes) => schemes.length === 0)) return []
    throw new Unusable(
      `its security scheme (${alternatives
        .flat()
        .map(([scheme]) => scheme)
        .join(', ')}) is not a key, a token, a basic login or OAuth2`,
    )
  }

  #placeOf(name: string, scopes: unknown, written: WrittenCredential): CredentialPlace | undefined {
    const scheme = this.#schemes.get(name) ?? {}
    const key = textOf(scheme.name)
    switch (textOf(scheme.type).toLowerCase()) {
      case 'apikey':
        if (scheme.in === 'query' && key) return placeOf({ query: key })
        if (!HEADER_NAME.test(key)) return undefined
        return placeOf(scheme.in === 'cookie' ? { cookie: key } : { header: key, scheme: '' })
      case 'http': {
        const word = textOf(scheme.scheme).toLowerCase() || 'bearer'
        // These answer a challenge, and cannot be sent as they are.
        if (/^(digest|negotiate|ntlm|hoba|mutual|scram.*)$/.test(word) || !/^[\w-]+$/.test(word)) return undefined
        return placeOf({ scheme: word[0]!.toUpperCase() + word.slice(1) })
      }
      case 'mutualtls':
        return undefined
      default:
        return placeOf({
          tokenUrl: tokenUrlOf(scheme) ? written.tokenUrl : undefined,
          scopes: written.scopes ?? listOf(scopes).map(textOf),
        })
    }
  }
}

function tokenUrlOf({ flows }: Node): string {
  return textOf(nodeOf(nodeOf(flows).clientCredentials).tokenUrl)
}

export function credentialWord(text: string): string {
  return text
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toUpperCase()
    .replace(/[^A-Z\d]+/g, '_')
}

/** Whether a parameter is only the document's second way of asking for a credential. */
export function carriesCredential(parameter: Node, credentials: readonly CredentialSpec[]): boolean {
  const name = textOf(parameter.name)
  const isToken = /^(access_)?token$/.test(name) && /^authentication token/i.test(textOf(parameter.description))
  if (isToken && parameter.in !== 'path') return credentials.length > 0
  return credentials
    .flatMap(({ places }) => places)
    .some(({ query, cookie, header }) => {
      if (query ?? cookie) return parameter.in === (query ? 'query' : 'cookie') && name === (query ?? cookie)
      return parameter.in === 'header' && name.toLowerCase() === header.toLowerCase()
    })
}
