import type { Guest, Host, ModuleName } from './guest.ts'

type Body = (args: unknown, env: unknown) => Promise<unknown>

export interface Entry {
  start(body: Body, args: string, env: string, ...longStrings: string[]): void
  fail(error: unknown): void
  /** Throws the process's error as one of the engine's own, with the body's line and none of the process's paths. */
  raise(name: string, message: string): never
}

/** Prepares a new engine. A module is loaded when the body first touches it, so a call pays only for what it uses. */
export function boot(host: Host): Entry {
  const loaded = Object.create(null) as Record<string, unknown>
  const guest: Guest = {
    host,
    load: (name) => (loaded[name] ??= host<(guest: Guest) => unknown>('load', name)(guest)) as never,
  }
  const { defineProperty } = Object

  function provide(module: ModuleName, ...names: string[]): void {
    for (const name of names) {
      const set = (value: unknown): unknown => {
        defineProperty(globalThis, name, { value, writable: true, configurable: true })
        return value
      }
      const get = (): unknown => set(Reflect.get(guest.load(module), name))
      defineProperty(globalThis, name, { get, set, configurable: true })
    }
  }

  provide('console', 'console')
  provide('timers', 'setTimeout', 'setInterval', 'clearTimeout', 'clearInterval')
  provide('abort', 'AbortController', 'AbortSignal')
  provide('fetch', 'fetch')
  provide('decoder', 'TextDecoder')
  provide('intl', 'Intl')
  guest.load('locale')
  const { succeed, fail } = guest.load('result')

  return {
    fail,
    raise(name, message) {
      throw new (name === 'RangeError' ? RangeError : name === 'TypeError' ? TypeError : Error)(message)
    },
    start(body, argsJson, envJson, ...longStrings) {
      const args = JSON.parse(argsJson) as Record<string, unknown>
      const env = JSON.parse(envJson) as { scope: string }
      while (longStrings.length > 0) args[longStrings.shift() as string] = longStrings.shift()
      if (env.scope === 'workspace') provide('fs', 'fs')
      body(args, env)
        .finally(() => loaded.fs && guest.load('fs').afterWrites())
        .then(succeed)
        .catch(fail)
    },
  }
}
