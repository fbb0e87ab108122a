import type { Guest } from './guest.ts'

/** Node parses and changes a URL. Only its normal form crosses over, which is simple to take apart. */
export function urlModule({ host, load }: Guest): { URL: object } {
  const PARTS =
    /^([^:]+:)(?:\/\/(?:([^:@/?#]*):?([^@/?#]*)@)?((\[.*?\]|[^:/?#]*):?(\d*))|\/\.(?=\/\/))?([^?#]*)(\?[^#]+)?\??(#.+)?/
  const PART_NAMES = ['protocol', 'username', 'password', 'host', 'hostname', 'port', 'pathname', 'search', 'hash']

  /** Most URLs are plainly in that form already, and need not cross. */
  const NORMAL =
    /^https?:\/\/(?!.*xn--)(?:[a-z\d-]+\.)*[a-z][a-z\d-]*(?:\/(?![.%])[\w.~%+,=:@-]*)+(?:[?#][\w.~%+,=:@&/-]*)?$/
  const MAX_PLAIN_LENGTH = 250

  function normalForm(url: unknown, base: unknown): string | undefined {
    if (typeof url === 'string' && base === undefined && url.length < MAX_PLAIN_LENGTH && NORMAL.test(url)) return url
    return host('parseUrl', String(url), base === undefined ? undefined : String(base))
  }

  class URL {
    #href: string
    #parts: RegExpExecArray | null = null
    #query: { params: object; reset(query: string): void } | undefined
    #hasNewParams = false

    constructor(url: unknown, base?: unknown) {
      const href = normalForm(url, base)
      if (href === undefined) throw Object.assign(new TypeError('Invalid URL'), { code: 'ERR_INVALID_URL', input: url })
      this.#href = href
    }

    static {
      for (const [index, name] of PART_NAMES.entries()) {
        Object.defineProperty(this.prototype, name, {
          get(this: URL) {
            return this.#part(index)
          },
          set(this: URL, value: unknown) {
            this.#change(name, value)
          },
        })
      }
    }

    static canParse(url: unknown, base?: unknown): boolean {
      return normalForm(url, base) !== undefined
    }

    static parse(url: unknown, base?: unknown): URL | null {
      return URL.canParse(url, base) ? new URL(url, base) : null
    }

    get href(): string {
      if (this.#hasNewParams) {
        this.#hasNewParams = false
        this.#href = host('changeUrl', this.#href, 'search', String(this.#query?.params))
        this.#parts = null
      }
      return this.#href
    }

    set href(value: unknown) {
      this.#change('href', value)
    }

    get origin(): string {
      const { href } = this
      return /^https?:/.test(href) ? `${this.#part(0)}//${this.#part(3)}` : host('originOf', href)
    }

    get searchParams(): object {
      this.#query ??= load('pairs').linkedParams(this.#search(), () => (this.#hasNewParams = true))
      return this.#query.params
    }

    toString(): string {
      return this.href
    }

    toJSON(): string {
      return this.href
    }

    get [Symbol.toStringTag](): string {
      return 'URL'
    }

    #part(index: number): string {
      const { href } = this
      return (this.#parts ??= PARTS.exec(href))?.[index + 1] ?? ''
    }

    #search(): string {
      return this.#part(PART_NAMES.indexOf('search'))
    }

    #change(name: string, value: unknown): void {
      this.#href = host('changeUrl', this.href, name, String(value))
      this.#parts = null
      this.#query?.reset(this.#search())
    }
  }

  return { URL }
}
