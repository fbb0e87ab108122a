export const WEB = `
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
declare function setImmediate(callback: (...args: any[]) => void, ...args: unknown[]): Timeout
declare function clearImmediate(timer: Timeout | undefined): void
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

interface SandboxPairs<Value = string> extends Iterable<[string, Value]> {
  append(name: string, value: string): void
  set(name: string, value: string): void
  get(name: string): Value | null
  entries(): IterableIterator<[string, Value]>
  keys(): IterableIterator<string>
  values(): IterableIterator<Value>
  forEach(callback: (value: Value, name: string, pairs: this) => void): void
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

type BufferSource = ArrayBufferLike | ArrayBufferView
type BodyInit = string | BufferSource | Blob | FormData | URLSearchParams | ReadableStream

interface RequestInit {
  method?: string
  headers?: HeadersInit
  body?: BodyInit | null
  redirect?: 'follow' | 'manual' | 'error'
  signal?: AbortSignal | null
}

interface ResponseInit {
  status?: number
  statusText?: string
  headers?: HeadersInit
}

interface SandboxBody {
  readonly headers: Headers
  readonly body: ReadableStream<Uint8Array> | null
  readonly bodyUsed: boolean
  /** In the charset that a response declares. */
  text(): Promise<string>
  json(): Promise<any>
  arrayBuffer(): Promise<ArrayBuffer>
  bytes(): Promise<Uint8Array>
  blob(): Promise<Blob>
  formData(): Promise<FormData>
  clone(): this
}

interface Request extends SandboxBody {}
declare class Request {
  constructor(input: string | URL | Request, init?: RequestInit)
  readonly url: string
  readonly method: string
  readonly redirect: 'follow' | 'manual' | 'error'
  readonly signal: AbortSignal | null
}

interface Response extends SandboxBody {}
declare class Response {
  constructor(body?: BodyInit | null, init?: ResponseInit)
  static json(value: unknown, init?: ResponseInit): Response
  readonly ok: boolean
  readonly status: number
  readonly statusText: string
  readonly url: string
  readonly redirected: boolean
}

declare class Blob {
  constructor(parts?: (string | BufferSource | Blob)[], options?: { type?: string })
  readonly size: number
  readonly type: string
  text(): Promise<string>
  arrayBuffer(): Promise<ArrayBuffer>
  bytes(): Promise<Uint8Array>
  slice(start?: number, end?: number, type?: string): Blob
  stream(): ReadableStream<Uint8Array>
}

declare class File extends Blob {
  constructor(parts: (string | BufferSource | Blob)[], name: string, options?: { type?: string; lastModified?: number })
  readonly name: string
  readonly lastModified: number
}

interface FormData extends SandboxPairs<string | File> {}
declare class FormData {
  append(name: string, value: string | Blob, fileName?: string): void
  set(name: string, value: string | Blob, fileName?: string): void
  getAll(name: string): (string | File)[]
  has(name: string): boolean
  delete(name: string): void
}

/** Reaches public hosts, and those in \`allowHosts\`. It rejects when \`allowNetwork\` is false. */
declare function fetch(input: string | URL | Request, init?: RequestInit): Promise<Response>
`
