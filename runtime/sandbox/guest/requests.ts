import type { ServiceError, Wire } from '../protocol.ts'
import type { Guest } from './guest.ts'

export interface Asker {
  /** An error made where the body asked: a failure comes later, when that line is off the stack. */
  readonly origin: Error
  readonly signal?: AbortSignal | null
  /** Called as the request leaves the engine. */
  readonly onSent?: () => void
}

interface RequestsModule {
  request<Result extends Wire>(asker: Asker, service: string, ...args: Wire[]): Promise<Result>
  bytesOf(data: unknown): Uint8Array | undefined
}

/** Asks dsh's process for a file or a response. */
export function requestsModule({ host }: Guest): RequestsModule {
  const waiting: (() => boolean)[] = []
  let next = 0

  /** The process refuses a request while too many are under way. */
  function sendWaiting(): void {
    while (waiting[next]?.()) delete waiting[next++]
  }

  function errorOf(failure: string, origin: Error): Error {
    const { name, message, code } = JSON.parse(failure) as ServiceError
    const error = name === 'TypeError' ? new TypeError(message) : new Error(message)
    error.stack = origin.stack
    // Code written for Node looks for a network error's code on its cause.
    if (code && name === 'TypeError') error.cause = Object.assign(new Error(message), { code })
    return code ? Object.assign(error, { code }) : error
  }

  return {
    request: ({ origin, signal, onSent }, service, ...args) =>
      new Promise((resolve, reject) => {
        signal?.throwIfAborted()
        const abort = (): void => reject(signal?.reason)
        const settle = (value: never, failure?: string): void => {
          signal?.removeEventListener('abort', abort)
          sendWaiting()
          if (failure === undefined) resolve(value)
          else reject(errorOf(failure, origin))
        }
        const send = (): boolean => {
          if (signal?.aborted) return true
          const isSent = host<boolean>('request', settle, service, ...args)
          if (isSent) onSent?.()
          return isSent
        }
        signal?.addEventListener('abort', abort)
        if (waiting.push(send) === next + 1) sendWaiting()
      }),
    bytesOf(data) {
      if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
      return data instanceof ArrayBuffer || data instanceof SharedArrayBuffer ? new Uint8Array(data) : undefined
    },
  }
}
