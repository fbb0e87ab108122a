import type { Guest } from './guest.ts'

/** The members of each of Node's `Intl` classes. */
export type IntlShape = Record<string, { methods: string[]; getters: string[]; hasSupportedLocales: boolean }>

interface Segment {
  readonly segment: string
  readonly index: number
}

/** `Intl`, answered by the process's own. An instance here is only its constructor's arguments. */
export function intlModule({ host, load }: Guest): { Intl: object } {
  const { pack } = load('pack')
  const setups = new WeakMap<object, string>()
  const parse = (json: string | undefined): unknown => (json === undefined ? json : JSON.parse(json))
  const define = (target: object, key: PropertyKey, value: unknown): object =>
    Object.defineProperty(target, key, { value, writable: true, configurable: true })
  const Intl = define({}, Symbol.toStringTag, 'Intl') as Record<string, new (...args: unknown[]) => object>

  function segmentsOf(input: string, found: Segment[]): object {
    const segments = found.map(({ segment, index, ...rest }) => ({ segment, index, input, ...rest }))
    return {
      [Symbol.iterator]: () => segments.values(),
      containing: (at = 0) => segments.find(({ segment, index }) => at >= index && at < index + segment.length),
    }
  }

  function use(kind: string, instance: object, member: string, args: unknown[]): unknown {
    const setup = setups.get(instance)
    if (setup === undefined) throw new TypeError(`Intl.${kind}.prototype.${member} called on an incompatible receiver`)
    if (member === 'compare') return host('compare', setup, `${args[0]}`, `${args[1]}`)
    const given = kind === 'ListFormat' && args[0] ? [[...(args[0] as Iterable<unknown>)]] : args
    const result = parse(host('intlMember', kind, setup, member, pack(given)))
    if (member === 'segment') return segmentsOf(`${args[0]}`, result as Segment[])
    return Intl.Locale && (member === 'maximize' || member === 'minimize') ? new Intl.Locale(result) : result
  }

  function staticOf(kind: string | undefined, name: string): (...args: unknown[]) => unknown {
    return (...args) => parse(host('intlStatic', kind, name, pack(args)))
  }

  for (const [kind, shape] of Object.entries(parse(host('intlShape')) as IntlShape)) {
    // Not a class, because some of these may be called without `new`.
    function Kind(this: object, ...args: unknown[]): object {
      const instance = new.target ? this : (Object.create(Kind.prototype as object) as object)
      setups.set(instance, pack(args))
      host('intlCreate', kind, setups.get(instance))
      return instance
    }
    const prototype = define(Kind.prototype as object, Symbol.toStringTag, `Intl.${kind}`)
    for (const member of shape.methods) {
      define(prototype, member, function (this: object, ...args: unknown[]) {
        return use(kind, this, member, args)
      })
    }
    for (const member of shape.getters) {
      // `format` and `compare` are functions that come bound, so that they can be passed to map and sort.
      const isBound = member === 'format' || member === 'compare'
      Object.defineProperty(prototype, member, {
        configurable: true,
        get(this: object) {
          return isBound
            ? (a: unknown, b: unknown) => use(kind, this, member, member === 'format' ? [a] : [a, b])
            : use(kind, this, member, [])
        },
      })
    }
    if (shape.hasSupportedLocales) define(Kind, 'supportedLocalesOf', staticOf(kind, 'supportedLocalesOf'))
    define(Intl, kind, define(Kind, 'name', kind))
  }
  for (const name of ['getCanonicalLocales', 'supportedValuesOf']) define(Intl, name, staticOf(undefined, name))
  return { Intl }
}
