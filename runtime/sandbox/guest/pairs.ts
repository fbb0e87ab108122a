import type { Guest } from './guest.ts'

type Pair<Value> = [name: string, value: Value]

export interface PairList<Value> extends Iterable<Pair<Value>> {
  append(name: unknown, value: unknown): void
  set(name: unknown, value: unknown): void
}

interface PairsModule {
  readonly Pairs: new <Value>() => PairList<Value>
  readonly Headers: object
  readonly URLSearchParams: object
  /** The parameters of a URL, which tell it of each change, and a way to give them its new query. */
  linkedParams(query: string, onChange: () => void): { params: object; reset(query: string): void }
}

/** The ordered lists of names and values: Headers, URLSearchParams, and the base of FormData. */
export function pairsModule({ host }: Guest): PairsModule {
  const LIST = Symbol('pairs')
  const ON_CHANGE = Symbol('onChange')
  const byName = ([one]: Pair<unknown>, [other]: Pair<unknown>): number => (one < other ? -1 : one > other ? 1 : 0)

  class Pairs<Value> {
    [LIST]: Pair<Value>[] = [];
    [ON_CHANGE]: (() => void) | undefined

    append(name: unknown, value: unknown): void {
      this[LIST].push([String(name), value as Value])
      this[ON_CHANGE]?.()
    }

    set(name: unknown, value: unknown): void {
      const key = String(name)
      const first = this[LIST].findIndex(([known]) => known === key)
      this[LIST] = this[LIST].filter(([known]) => known !== key)
      this[LIST].splice(first === -1 ? this[LIST].length : first, 0, [key, value as Value])
      this[ON_CHANGE]?.()
    }

    delete(name: unknown, value?: unknown): void {
      this[LIST] = this[LIST].filter((pair) => !isMatch(pair, name, value))
      this[ON_CHANGE]?.()
    }

    has(name: unknown, value?: unknown): boolean {
      return this[LIST].some((pair) => isMatch(pair, name, value))
    }

    get(name: unknown): Value | null {
      return this[LIST].find((pair) => isMatch(pair, name))?.[1] ?? null
    }

    getAll(name: unknown): Value[] {
      return this[LIST].filter((pair) => isMatch(pair, name)).map(([, value]) => value)
    }

    entries(): IterableIterator<Pair<Value>> {
      return this[LIST].map(([name, value]): Pair<Value> => [name, value]).values()
    }

    keys(): IterableIterator<string> {
      return Array.from(this, ([name]) => name).values()
    }

    values(): IterableIterator<Value> {
      return Array.from(this, ([, value]) => value).values()
    }

    forEach(callback: (value: Value, name: string, pairs: this) => void, thisArg?: unknown): void {
      for (const [name, value] of this) callback.call(thisArg, value, name, this)
    }

    [Symbol.iterator](): IterableIterator<Pair<Value>> {
      return this.entries()
    }
  }

  function isMatch(pair: Pair<unknown>, name: unknown, value?: unknown): boolean {
    return pair[0] === String(name) && (value === undefined || pair[1] === String(value))
  }

  function fill(pairs: Pairs<string>, init: object): void {
    const given = Symbol.iterator in init ? (init as Iterable<Iterable<unknown>>) : Object.entries(init)
    for (const [...pair] of given) {
      if (pair.length !== 2) throw new TypeError('Each pair must have a name and a value.')
      pairs.append(pair[0], pair[1])
    }
  }

  function unescaped(text: string): string {
    if (!/[%+]/.test(text)) return text
    try {
      return decodeURIComponent(text.replaceAll('+', ' '))
    } catch {
      return host('unescapeQuery', text)
    }
  }

  function escaped(text: string): string {
    const percent = (mark: string): string => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`
    return encodeURIComponent(text.toWellFormed()).replace(/%20|[!'()~]/g, (mark) => (mark[1] ? '+' : percent(mark)))
  }

  function parsed(query: string): Pair<string>[] {
    const fields = (query.startsWith('?') ? query.slice(1) : query).split('&').filter(Boolean)
    return fields.map((field) => {
      const at = field.indexOf('=')
      return at === -1 ? [unescaped(field), ''] : [unescaped(field.slice(0, at)), unescaped(field.slice(at + 1))]
    })
  }

  class URLSearchParams extends Pairs<string> {
    constructor(init: unknown = '') {
      super()
      if (typeof init === 'object') fill(this, init ?? {})
      else this[LIST] = parsed(String(init))
    }

    get size(): number {
      return this[LIST].length
    }

    override append(name: unknown, value: unknown): void {
      super.append(name, String(value))
    }

    override set(name: unknown, value: unknown): void {
      super.set(name, String(value))
    }

    sort(): void {
      this[LIST].sort(byName)
      this[ON_CHANGE]?.()
    }

    override toString(): string {
      return this[LIST].map(([name, value]) => `${escaped(name)}=${escaped(value)}`).join('&')
    }

    get [Symbol.toStringTag](): string {
      return 'URLSearchParams'
    }
  }

  function headerName(name: unknown): string {
    if (/^[\w!#$%&'*+.^`|~-]+$/.test(String(name))) return String(name).toLowerCase()
    throw new TypeError(`"${String(name)}" is an invalid header name.`)
  }

  function headerValue(value: unknown): string {
    const text = String(value).replace(/^[ \t\r\n]+|[ \t\r\n]+$/g, '')
    // oxlint-disable-next-line no-control-regex
    if (!/[\0\r\n\u0100-\uFFFF]/.test(text)) return text
    throw new TypeError(`"${text}" is an invalid header value. It must be one line of Latin-1.`)
  }

  class Headers extends Pairs<string> {
    constructor(init?: object | null) {
      super()
      fill(this, init ?? {})
    }

    override append(name: unknown, value: unknown): void {
      const [key, text] = [headerName(name), headerValue(value)]
      const known = key === 'set-cookie' ? null : super.get(key)
      if (known === null) super.append(key, text)
      else super.set(key, `${known}${key === 'cookie' ? ';' : ','} ${text}`)
    }

    override set(name: unknown, value: unknown): void {
      super.set(headerName(name), headerValue(value))
    }

    override delete(name: unknown): void {
      super.delete(headerName(name))
    }

    override has(name: unknown): boolean {
      return super.has(headerName(name))
    }

    override get(name: unknown): string | null {
      return this.has(name) ? this.getAll(headerName(name)).join(', ') : null
    }

    getSetCookie(): string[] {
      return this.getAll('set-cookie')
    }

    override entries(): IterableIterator<Pair<string>> {
      this[LIST].sort(byName)
      return super.entries()
    }

    get [Symbol.toStringTag](): string {
      return 'Headers'
    }
  }

  return {
    Pairs,
    Headers,
    URLSearchParams,
    linkedParams(query, onChange) {
      const params = new URLSearchParams(query)
      params[ON_CHANGE] = onChange
      return { params, reset: (text) => void (params[LIST] = parsed(text)) }
    },
  }
}
