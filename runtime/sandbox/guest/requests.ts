import type { Wire } from '../protocol.ts'
import type { Guest } from './guest.ts'

export interface Asker {
  /** An error made where the body asked: a failure comes later, when that line is off the stack. */
  readonly origin: Error
  readonly signal?: AbortSignal | null
  /** Called as the request leaves the context. */
  readonly onSent?: () => void
}

interface RequestsModule {
  request<Result extends Wire>(asker: Asker, service: string, ...args: Wire[]): Promise<Result>
}

/** Asks for what takes time: a file or a response from dsh's process, or Web Crypto from this one. */
export function requestsModule({ host, callbacks, nextId, errorOf }: Guest): RequestsModule {
  const waiting: (() => boolean)[] = []
  let next = 0

  /** The process refuses a request while too many are under way. */
  function sendWaiting(): void {
    while (waiting[next]?.()) delete waiting[next++]
  }

  function failureAt(origin: Error, failure: string): Error {
    const error: Error & { code?: unknown } = errorOf(failure)
    const { code, message } = error
    error.stack = origin.stack
    // Code written for Node looks for a network error's code on its cause.
    if (code && error instanceof TypeError) error.cause = Object.assign(new Error(message), { code })
    return error
  }

  return {
    request: ({ origin, signal, onSent }, service, ...args) =>
      new Promise((resolve, reject) => {
        signal?.throwIfAborted()
        const id = nextId()
        const abort = (): void => reject(signal?.reason)
        const settle = (value: never, failure?: string): void => {
          callbacks.delete(id)
          signal?.removeEventListener('abort', abort)
          sendWaiting()
          if (failure === undefined) resolve(value)
          else reject(failureAt(origin, failure))
        }
        const send = (): boolean => {
          if (signal?.aborted) return true
          if (!host<boolean>('request', id, service, ...args)) return false
          callbacks.set(id, settle)
          onSent?.()
          return true
        }
        signal?.addEventListener('abort', abort)
        if (waiting.push(send) === next + 1) sendWaiting()
      }),
  }
}
