import type { IntlShape } from '../guest/intl.ts'
import type { Wire } from '../protocol.ts'
import { unpackAll } from './unpack.ts'

type Members = Record<string, unknown>
type Callable = (...args: unknown[]) => unknown
type IntlClass = (new (...args: unknown[]) => Members) & Members

const MAX_CACHED = 200
const BUILT_IN = /^(toLocale\w+|to(Date|Time)?String|[gs]et[A-Z]\w+)$/

const classes = new Map(
  Object.getOwnPropertyNames(Intl)
    .filter((name) => /^[A-Z]/.test(name))
    .map((name) => [name, Reflect.get(Intl, name) as IntlClass]),
)

/** Instances cannot change, so sharing them between calls carries nothing over. */
const instances = new Map<string, Members>()

function instanceOf(kind: string, setup: string): Members {
  if (instances.size > MAX_CACHED) instances.clear()
  const instance = instances.get(kind + setup) ?? new (classes.get(kind) as IntlClass)(...unpackAll(setup))
  instances.set(kind + setup, instance)
  return instance
}

function shapeOf(kind: IntlClass): IntlShape[string] {
  const members = Object.entries(Object.getOwnPropertyDescriptors(kind.prototype)).filter(
    ([name]) => name !== 'constructor',
  )
  return {
    methods: members.filter(([, { get }]) => !get).map(([name]) => name),
    getters: members.filter(([, { get }]) => get).map(([name]) => name),
    hasSupportedLocales: 'supportedLocalesOf' in kind,
  }
}

/** The process's side of guest/intl.ts and guest/locale.ts. Only text and numbers pass either way. */
export const LOCALE_OPERATIONS: Readonly<Record<string, (...args: never[]) => Wire>> = {
  intlShape: () => JSON.stringify(Object.fromEntries([...classes].map(([name, kind]) => [name, shapeOf(kind)]))),
  intlCreate: (kind: string, setup: string) => void instanceOf(kind, setup),
  intlMember(kind: string, setup: string, name: string, args: string) {
    const instance = instanceOf(kind, setup)
    const member = instance[name]
    const result = typeof member === 'function' ? (member as Callable).apply(instance, unpackAll(args)) : member
    if (name !== 'segment') return JSON.stringify(result instanceof Intl.Locale ? String(result) : result)
    return JSON.stringify(Array.from(result as Intl.Segments, ({ input, ...segment }) => segment))
  },
  intlStatic(kind: string | undefined, name: string, args: string) {
    const owner = (kind === undefined ? Intl : classes.get(kind)) as Members
    return JSON.stringify((owner[name] as Callable)(...unpackAll(args)))
  },
  compare: (setup: string, a: string, b: string) => (instanceOf('Collator', setup).compare as Callable)(a, b) as number,
  builtIn(name: string, values: string) {
    const [receiver, ...args] = unpackAll(values)
    if (!BUILT_IN.test(name)) throw new TypeError(`${name} is not a method that the sandbox forwards.`)
    return ((receiver as Members)[name] as Callable).apply(receiver, args) as Wire
  },
  parseDate: (text: string) => Date.parse(text),
  localTime: (...parts: [year: number, month: number]) => new Date(...parts).getTime(),
}
