import type { toJson } from '../../core/to-json.ts'
import type { ServiceError, Wire } from '../protocol.ts'
import type { Guest, ModuleName } from './guest.ts'

type Body = (args: unknown, env: unknown, require: (name: unknown) => object) => Promise<unknown>
type Library = (exports: object, module: object, require: unknown) => void

/** A function of the child's realm. It gives `failed` where the operation threw, and then "failure" tells why. */
export type Bridge = (failed: symbol, operation: string, ...args: Wire[]) => unknown

/** What the process calls. Each only queues its work, so that all of a body runs from the context's own queue. */
export interface Entry {
  readonly Bytes: Uint8ArrayConstructor
  start(body: Body, args: string, env: string, ...longStrings: string[]): void
  resume(id: number, value: Wire, failure?: string): void
  fail(error: unknown): void
  makeError(message: string): unknown
}

/** Prepares a new context. A module is loaded when the body first touches it, so a call pays only for what it uses. */
export function boot(bridge: Bridge, convert: typeof toJson): Entry {
  const { defineProperty } = Object
  const { parse } = JSON
  const failed = Symbol('failed')
  const loaded = Object.create(null) as Record<string, unknown>
  let lastId = 0

  function cross(operation: string, args: Wire[]): unknown {
    try {
      return bridge(failed, operation, ...args)
    } catch {
      // Only a stack overflow gets out of the bridge. It is an object of the child's realm, so it stops here.
      throw new RangeError('Maximum call stack size exceeded')
    }
  }

  const guest: Guest = {
    host(operation, ...args) {
      const result = cross(operation, args)
      if (result === failed) throw guest.errorOf(cross('failure', []) as string)
      return result as never
    },
    callbacks: new Map(),
    nextId: () => ++lastId,
    load: (name) => (loaded[name] ??= guest.host<(guest: Guest) => unknown>('module', name)(guest)) as never,
    library(name) {
      const exports = {}
      guest.host<Library>('library', name)(exports, { exports }, guest.library)
      return exports as never
    },
    errorOf(failure) {
      const { name, message, code } = parse(failure) as ServiceError
      const kind = [Error, TypeError, RangeError, SyntaxError].find((known) => known.name === name)
      return kind || code
        ? Object.assign(new (kind ?? Error)(message), code && { code })
        : new DOMException(message, name)
    },
  }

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

  provide('abort', 'AbortController', 'AbortSignal')
  provide('blob', 'Blob', 'File')
  provide('buffer', 'Buffer')
  provide('clone', 'structuredClone')
  provide('console', 'console')
  provide('crypto', 'crypto')
  provide('dom', 'DOMParser', 'XMLSerializer', 'Node')
  provide('encoding', 'TextEncoder', 'TextDecoder', 'atob', 'btoa')
  provide('exception', 'DOMException')
  provide('fetch', 'fetch')
  provide('form', 'FormData')
  const { keepCollator } = guest.load('intl')
  provide('intl', 'Intl')
  provide('messages', 'Request', 'Response')
  provide('pairs', 'Headers', 'URLSearchParams')
  provide('path', 'path')
  provide('streams', 'ReadableStream', 'WritableStream', 'TransformStream', 'TextEncoderStream', 'TextDecoderStream')
  provide('streams', 'CompressionStream', 'DecompressionStream')
  provide('timers', 'setTimeout', 'setInterval', 'clearTimeout', 'clearInterval', 'queueMicrotask', 'performance')
  provide('timers', 'setImmediate', 'clearImmediate')
  provide('url', 'URL')
  const { succeed, fail } = guest.load('result').reporter(convert)

  async function soon(work: () => unknown): Promise<void> {
    try {
      // oxlint-disable-next-line unicorn/no-unnecessary-await
      await undefined
      await work()
    } catch (error) {
      fail(error)
    }
  }

  async function start(body: Body, argsJson: string, envJson: string, longStrings: string[]): Promise<void> {
    const args = parse(argsJson) as Record<string, unknown>
    const env = parse(envJson) as { scope: string }
    while (longStrings.length > 0) args[longStrings.shift() as string] = longStrings.shift()
    if (env.scope === 'workspace') provide('fs', 'fs')
    keepCollator(String(body))
    let result: unknown
    try {
      result = await body(args, env, (name) => guest.load('require').require(name))
    } finally {
      if (loaded.fs) await guest.load('fs').afterWrites()
    }
    succeed(result)
  }

  return {
    Bytes: Uint8Array,
    start: (body, args, env, ...longStrings) => void soon(() => start(body, args, env, longStrings)),
    resume: (id, value, failure) => void soon(() => guest.callbacks.get(id)?.(value as never, failure)),
    fail: (error) => void soon(() => fail(error)),
    makeError: (message) => new TypeError(message),
  }
}
