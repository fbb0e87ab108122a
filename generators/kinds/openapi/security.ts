// Decides where the package's credential goes in each operation.
import type { CredentialPlace, CredentialSpec } from '../../../runtime/http/credential.ts'
import { HEADER_NAME, type WrittenCredential, placeOf } from '../http/credential.ts'
import { type ApiDocument, type Node, Unusable, listOf, nodeOf, textOf, unlessUnusable } from './document.ts'
import type { Route } from './routes.ts'
import { swaggerScheme } from './swagger.ts'

/** The schemes that are needed together, each with its scopes. With none, no login is needed. */
type Requirement = [scheme: string, scopes: unknown][]

interface Placed {
  readonly scheme: string
  readonly place: CredentialPlace
}

export class Security {
  readonly #schemes: ReadonlyMap<string, Node>
  readonly #general: unknown
  /** Many documents define a scheme, or not even that, and never say which operations need it. */
  readonly #isEverRequired: boolean

  constructor(document: ApiDocument, routes: readonly Route[]) {
    const { root, isSwagger } = document
    const resolved = (value: unknown): Node =>
      unlessUnusable(
        () => document.resolve(value),
        () => ({}),
      )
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
    const { name, header, query, cookie, scheme } = written
    const asWritten = { name, optional: written.optional, places: [placeOf(written)] }
    if ((header ?? query ?? cookie ?? scheme) !== undefined) return [asWritten]

    const requirements = this.#requirementsOf(operation)
    const takesHeader = parameters.some(isAuthorization)
    if (requirements.length === 0) return takesHeader || !this.isDeclared ? [asWritten] : []

    const allowsNone = requirements.some((schemes) => schemes.length === 0)
    const optional = written.optional || allowsNone
    const choices = requirements.flatMap((schemes) => this.#choicesIn(schemes, written))
    const places = choices.filter((choice) => choice.length === 1).map(([only]) => only!.place)
    // Generators leave a basic login in documents that never ask for it, and whose operations take a token.
    const mayBeToken = takesHeader && !this.#isEverRequired
    if (places.length > 0) return [{ name, optional, places: mayBeToken ? [...places, ...asWritten.places] : places }]

    const [together] = choices
    if (together) {
      // By the order of their definitions, so that a name means one scheme however an operation lists them.
      const first = [...this.#schemes.keys()].find((defined) => together.some((each) => each.scheme === defined))
      const nameOf = (each: Placed): string =>
        each.scheme === (first ?? together[0]?.scheme) ? name : `${name}_${credentialWord(each.scheme)}`
      return together.map((each) => ({ name: nameOf(each), optional, places: [each.place] }))
    }
    if (allowsNone) return []
    const names = requirements.flat().map(([unknown]) => unknown)
    throw new Unusable(`its security scheme (${names.join(', ')}) is not a key, a token, a basic login or OAuth2`)
  }

  #requirementsOf(operation: Node): Requirement[] {
    if (!this.#isEverRequired) return [...this.#schemes.keys()].map((scheme) => [[scheme, []]])
    return listOf(operation.security ?? this.#general).map((requirement) => Object.entries(nodeOf(requirement)))
  }

  /** The ways to meet a requirement. Each is a list of the secrets that are sent together. */
  #choicesIn(requirement: Requirement, written: WrittenCredential): Placed[][] {
    const placed = requirement.flatMap(([scheme, scopes]) => {
      const place = this.#placeOf(scheme, scopes, written)
      return place ? [{ scheme, place }] : []
    })
    if (placed.length === 0 || placed.length < requirement.length) return []
    // One header holds one secret, so schemes that share it were meant as a choice.
    const bySlot = [...Map.groupBy(placed, ({ place }) => slotOf(place)).values()]
    return bySlot.length === 1 ? placed.map((each) => [each]) : [bySlot.map(([first]) => first!)]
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
  const slot = parameter.in === 'header' ? `header ${name.toLowerCase()}` : `${textOf(parameter.in)} ${name}`
  return credentials.some(({ places }) => places.some((place) => slotOf(place) === slot))
}

/** As in `header x-api-key`. */
export function slotOf({ query, cookie, header }: CredentialPlace): string {
  if (query) return `query ${query}`
  return cookie ? `cookie ${cookie}` : `header ${header.toLowerCase()}`
}

function isAuthorization(parameter: Node): boolean {
  return parameter.in === 'header' && textOf(parameter.name).toLowerCase() === 'authorization'
}
