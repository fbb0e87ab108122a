// A body gets only a placeholder for each API key. The value goes into a request on its way out of dsh's process, and
// is taken out of all that comes back.
import { Secrets } from '../core/secrets.ts'
import { isAllowed } from '../net/addresses.ts'
import type { Hop } from '../net/index.ts'
import type { BodyRun } from './run.ts'

/** An echo of a key is at most this many times as long: in base64, and then with every character escaped. */
const ECHO_GROWTH = 16

interface Key {
  readonly name: string
  /** Letters, digits and underscores, which no escaping changes. It is new for each call, so no data can hold it. */
  readonly placeholder: string
  readonly value: string | undefined
}

type Escape = (value: string) => string

const asItIs: Escape = (value) => value
const forJson: Escape = (value) => JSON.stringify(value).slice(1, -1)
/** A colon may stand in a path and in a query, and some APIs want it there. */
const forUrl: Escape = (value) => encodeURIComponent(value).replaceAll('%3A', ':')

/** Bytes are searched as Latin-1, which gives each back unchanged. */
const latin1Of = (content: string | Uint8Array): string => Buffer.from(content).toString('latin1')

/** The API keys of one call. */
export class Keys {
  readonly secrets: Secrets = new Secrets()
  readonly #keys: readonly Key[]
  readonly #hosts: readonly string[]
  readonly #allowHosts: readonly string[]
  #longestSecret = 0
  #hasMultilineSecret = false

  static async of(run: BodyRun): Promise<Keys> {
    const keyNamed = async (name: string): Promise<Key> => ({
      name,
      placeholder: `${name}_placeholder_${crypto.randomUUID().replaceAll('-', '')}`,
      value: await run.credential?.(name),
    })
    return new Keys(await Promise.all((run.keys?.credentials ?? []).map(keyNamed)), run)
  }

  private constructor(keys: readonly Key[], run: BodyRun) {
    this.#keys = keys
    this.#hosts = run.keys?.hosts ?? []
    this.#allowHosts = run.config.allowHosts
    for (const { name, value } of keys) if (value) this.#hide(name, value)
  }

  get isEmpty(): boolean {
    return this.#keys.length === 0
  }

  /** For the body's `env`. */
  placeholders(): Record<string, string> {
    return Object.fromEntries(this.#keys.map(({ name, placeholder }) => [name, placeholder]))
  }

  /** For one request. Its keys are sent to its own origin only, and to none once a redirect has left that. */
  sender(): (hop: Hop) => Hop {
    let origin: string | undefined
    let mayHaveKeys = true
    return (hop) => {
      if (origin === undefined) this.#requireBound(hop)
      origin ??= hop.url.origin
      mayHaveKeys &&= hop.url.origin === origin && this.#isBound(hop.url)
      return mayHaveKeys ? this.#withValues(hop) : this.#withoutValues(hop)
    }
  }

  /** Masks a response before the body can see it, and so before it can disguise a key that the server has echoed. */
  masking(): TransformStream<Uint8Array, Uint8Array> {
    let held = ''
    return new TransformStream({
      transform: (chunk, controller) => {
        const text = this.secrets.mask(held + latin1Of(chunk))
        // The end may be the start of an echo. Whole lines need not wait, so that a stream of events keeps flowing.
        const lineEnd = this.#hasMultilineSecret ? 0 : text.lastIndexOf('\n') + 1
        const safe = Math.max(lineEnd, text.length - this.#longestSecret * ECHO_GROWTH)
        held = text.slice(safe)
        if (safe > 0) controller.enqueue(Buffer.from(text.slice(0, safe), 'latin1'))
      },
      flush: (controller) => void (held && controller.enqueue(Buffer.from(held, 'latin1'))),
    })
  }

  #hide(name: string, value: string): void {
    for (const form of [value, latin1Of(value)]) this.secrets.add(name, form)
    this.#longestSecret = Math.max(this.#longestSecret, Buffer.byteLength(value))
    this.#hasMultilineSecret ||= value.includes('\n')
  }

  #isBound(url: URL): boolean {
    return isAllowed(url, this.#hosts) && (url.protocol === 'https:' || isAllowed(url, this.#allowHosts))
  }

  #keyIn(text: string): Key | undefined {
    const lowerCase = text.toLowerCase()
    return this.#keys.find(({ placeholder }) => lowerCase.includes(placeholder.toLowerCase()))
  }

  #requireBound({ url, headers, body }: Hop): void {
    const inAddress = this.#keyIn(`${url.username} ${url.password} ${url.host}`)
    if (inAddress) throw new Error(`env.${inAddress.name} cannot be in a URL's host or login. Put it in a header`)
    const values = [...headers].map(([, value]) => basicLoginIn(value) ?? value)
    const key = this.#keyIn([url.href, ...values, latin1Of(body ?? '')].join('\n'))
    if (!key) return
    if (!isAllowed(url, this.#hosts)) {
      const remedy = 'Only the user can bind it to more hosts'
      throw new Error(`env.${key.name} may be sent only to ${this.#hosts.join(', ') || 'no host'}. ${remedy}`)
    }
    if (!this.#isBound(url)) throw new Error(`env.${key.name} is sent only over https`)
    if (headers.has('host')) throw new Error(`a request with env.${key.name} cannot set the Host header`)
  }

  #filled(text: string, escape: Escape): string {
    return this.#keys.reduce(
      (rest, { name, placeholder, value }) =>
        rest.replaceAll(placeholder, () => {
          if (value) return escape(value)
          throw new Error(`${name} is not set. Ask the user to put it in dsh's credential store or environment`)
        }),
      text,
    )
  }

  #filledHeader(value: string): string {
    const login = basicLoginIn(value)
    const key = login === undefined ? undefined : this.#keyIn(login)
    if (login === undefined || !key) return this.#filled(value, latin1Of)
    const encoded = Buffer.from(this.#filled(login, latin1Of), 'latin1').toString('base64')
    this.#hide(key.name, encoded)
    return `Basic ${encoded}`
  }

  #withValues(hop: Hop): Hop {
    const url = new URL(this.#filled(hop.url.href, forUrl))
    const headers = new Headers([...hop.headers].map(([name, value]) => [name, this.#filledHeader(value)]))
    const content = latin1Of(hop.body ?? '')
    if (!this.#keyIn(content)) return { url, headers, body: hop.body }
    const type = headers.get('content-type') ?? ''
    const isJson = /json/i.test(type) || /^\s*[{[]/.test(content)
    const escape = isJson ? forJson : /urlencoded/i.test(type) ? forUrl : asItIs
    const filled = this.#filled(content, (value) => latin1Of(escape(value)))
    headers.delete('content-length')
    return { url, headers, body: Buffer.from(filled, 'latin1') }
  }

  /** A redirect often keeps the query, and with it the real value. */
  #withoutValues({ url, headers, body }: Hop): Hop {
    const keyless = [...headers].filter(([, value]) => !this.#keyIn(basicLoginIn(value) ?? value))
    return { url: new URL(this.secrets.mask(url.href)), headers: new Headers(keyless), body }
  }
}

/** The `user:password` of a header such as `Basic ${btoa(`me:${env.KEY}`)}`. */
function basicLoginIn(header: string): string | undefined {
  const encoded = /^Basic +([a-z\d+/]+=*)$/i.exec(header)?.[1]
  return encoded && Buffer.from(encoded, 'base64').toString('latin1')
}
