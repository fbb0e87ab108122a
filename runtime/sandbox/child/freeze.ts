// Should a body ever get an object of the child's realm, it must find nothing there that it can change.
// Node's --frozen-intrinsics does this too, but in a way that turns off V8's fast paths for arrays, iterators, promises
// and regular expressions in every context, which made some bodies four times slower.
import { runInNewContext } from 'node:vm'

type Holder = Record<PropertyKey, unknown>

/** Freezes the language's built-in objects in this realm, and all that they lead to. */
export function freezeIntrinsics(): void {
  const names = runInNewContext('Object.getOwnPropertyNames(globalThis)') as string[]
  const named = names
    .filter((name) => name !== 'globalThis' && name !== 'console')
    .map((name) => Reflect.get(globalThis, name))
  const errors = named.filter((value) => value === Error || value?.prototype instanceof Error)
  const shadowed = [Object, Function, ...errors].flatMap(({ prototype }) => allowShadowing(prototype))

  // A Set also visits what is added on the way.
  const reached = new Set<unknown>([...named, ...shadowed, ...unnamedPrototypes()])
  for (const value of reached) {
    if (Object(value) !== value) continue
    reached.add(Object.getPrototypeOf(Object.freeze(value)))
    for (const key of Reflect.ownKeys(value as object)) {
      const { value: held, get, set } = Object.getOwnPropertyDescriptor(value, key) ?? {}
      reached.add(held).add(get).add(set)
    }
  }
}

/** Those that no global leads to. */
function unnamedPrototypes(): unknown[] {
  const functions = [async () => {}, function* () {}, async function* () {}]
  const iterators = [[], new Map(), new Set(), ''].map((iterable) => iterable[Symbol.iterator]())
  const wrapped = Iterator.from({ next: () => ({ done: true, value: undefined }) })
  return [...functions, ...iterators, ''.matchAll(/./g), wrapped, wrapped.drop(0)].map(Object.getPrototypeOf)
}

/**
 * A frozen prototype also forbids `error.name = …` on what inherits from it, and Node's own code does that.
 * Gives the values that are now behind getters.
 */
function allowShadowing(prototype: Holder): unknown[] {
  const keys = ['constructor', 'name', 'message', 'toString']
  return keys
    .filter((key) => Object.getOwnPropertyDescriptor(prototype, key)?.writable)
    .map((key) => {
      const inherited = prototype[key]
      Object.defineProperty(prototype, key, {
        get: () => inherited,
        set(this: object, value: unknown) {
          Object.defineProperty(this, key, { value, writable: true, enumerable: true, configurable: true })
        },
      })
      return inherited
    })
}
