// The browser's editor uses this module too, so it imports nothing.

/** What a body may reach. Only `workspace` has `fs`. */
export type Scope = 'global' | 'workspace'

/** TypeScript's `lib` for the language itself. With `dom` or Node's types, editors would offer what is not there. */
export const SANDBOX_LIB: readonly string[] = ['esnext']

const COMMON = `interface SandboxEnv {
  /** The tool's name. */
  readonly tool: string
  readonly scope: 'global' | 'workspace'
}

/** Output is captured, and shown with an error. */
declare const console: Record<
  | 'log' | 'info' | 'warn' | 'error' | 'debug' | 'trace' | 'dir' | 'table' | 'assert' | 'clear'
  | 'group' | 'groupCollapsed' | 'groupEnd' | 'count' | 'countReset' | 'time' | 'timeLog' | 'timeEnd',
  (...values: unknown[]) => void
>

interface Timeout {
  ref(): this
  unref(): this
}

declare function setTimeout<Args extends unknown[]>(callback: (...args: Args) => void, ms?: number, ...args: Args): Timeout
declare function setTimeout(callback: (value: void) => void, ms?: number): Timeout
declare function setInterval<Args extends unknown[]>(callback: (...args: Args) => void, ms?: number, ...args: Args): Timeout
declare function clearTimeout(timer: Timeout | number | undefined): void
declare function clearInterval(timer: Timeout | number | undefined): void
declare function queueMicrotask(callback: () => void): void
declare const performance: { readonly timeOrigin: number; now(): number }

declare function atob(base64: string): string
declare function btoa(latin1: string): string
declare function structuredClone<Value>(value: Value): Value

declare class DOMException extends Error {
  constructor(message?: string, name?: string)
  readonly code: number
}

declare class TextEncoder {
  readonly encoding: 'utf-8'
  encode(text?: string): Uint8Array
  encodeInto(text: string, target: Uint8Array): { read: number; written: number }
}

declare class TextDecoder {
  constructor(encoding?: string, options?: { fatal?: boolean; ignoreBOM?: boolean })
  readonly encoding: string
  readonly fatal: boolean
  readonly ignoreBOM: boolean
  decode(bytes?: ArrayBufferLike | ArrayBufferView, options?: { stream?: boolean }): string
}

interface SandboxPairs extends Iterable<[string, string]> {
  append(name: string, value: string): void
  set(name: string, value: string): void
  get(name: string): string | null
  entries(): IterableIterator<[string, string]>
  keys(): IterableIterator<string>
  values(): IterableIterator<string>
  forEach(callback: (value: string, name: string, pairs: this) => void): void
}

interface URLSearchParams extends SandboxPairs {}
declare class URLSearchParams {
  constructor(init?: string | Iterable<readonly string[]> | Record<string, string | number | boolean>)
  readonly size: number
  getAll(name: string): string[]
  has(name: string, value?: string): boolean
  delete(name: string, value?: string): void
  sort(): void
}

declare class URL {
  constructor(url: string | URL, base?: string | URL)
  static canParse(url: string | URL, base?: string | URL): boolean
  static parse(url: string | URL, base?: string | URL): URL | null
  readonly origin: string
  readonly searchParams: URLSearchParams
  href: string
  protocol: string
  username: string
  password: string
  host: string
  hostname: string
  port: string
  pathname: string
  search: string
  hash: string
  toJSON(): string
}

type HeadersInit = Iterable<readonly string[]> | Record<string, string>

interface Headers extends SandboxPairs {}
declare class Headers {
  constructor(init?: HeadersInit)
  has(name: string): boolean
  delete(name: string): void
  getSetCookie(): string[]
}

type AbortListener = (event: { type: 'abort'; target: AbortSignal }) => void

declare class AbortSignal {
  private constructor()
  static abort(reason?: unknown): AbortSignal
  static timeout(ms: number): AbortSignal
  static any(signals: Iterable<AbortSignal>): AbortSignal
  readonly aborted: boolean
  readonly reason: any
  onabort: AbortListener | null
  throwIfAborted(): void
  addEventListener(type: 'abort', listener: AbortListener, options?: { once?: boolean }): void
  removeEventListener(type: 'abort', listener: AbortListener): void
}

declare class AbortController {
  readonly signal: AbortSignal
  abort(reason?: unknown): void
}

interface RequestInit {
  method?: string
  headers?: HeadersInit
  body?: string | URLSearchParams | ArrayBuffer | ArrayBufferView | null
  redirect?: 'follow' | 'manual' | 'error'
  signal?: AbortSignal | null
}

interface ResponseBody extends AsyncIterable<Uint8Array> {
  getReader(): {
    read(): Promise<{ done: false; value: Uint8Array } | { done: true; value: undefined }>
    cancel(): Promise<void>
    releaseLock(): void
  }
  cancel(): Promise<void>
}

interface Response {
  readonly ok: boolean
  readonly status: number
  readonly statusText: string
  readonly url: string
  readonly redirected: boolean
  readonly headers: Headers
  readonly body: ResponseBody | null
  readonly bodyUsed: boolean
  text(): Promise<string>
  json(): Promise<any>
  arrayBuffer(): Promise<ArrayBuffer>
  bytes(): Promise<Uint8Array>
  clone(): Response
}

/** Reaches public hosts, and those in \`allowHosts\`. It rejects when \`allowNetwork\` is false. */
declare function fetch(url: string | URL, init?: RequestInit): Promise<Response>
`

const WORKSPACE = `
/** The calling agent's workspace. Paths are relative to its root and cannot leave it. */
declare const fs: {
  /** Reads a file as UTF-8 text. */
  readFile(path: string): Promise<string>
  /** Writes a file, and creates its parent folders. */
  writeFile(path: string, content: string | Uint8Array): Promise<void>
  /** Lists a folder, by default the root. */
  list(dir?: string): Promise<{ name: string; type: 'file' | 'directory' | 'other' }[]>
}
`

/** A .d.ts script of the globals that a body has beyond `SANDBOX_LIB`. `env` is a `SandboxEnv`; the caller declares it and `args`. */
export function sandboxDeclarations(scope: Scope, _credentials: readonly string[] = []): string {
  return scope === 'workspace' ? COMMON + WORKSPACE : COMMON
}
