import type { ServiceError, Wire } from '../protocol.ts'
import type { Guest } from './guest.ts'

interface RequestsModule {
  /** `origin` is an error made where the body asked: a failure comes later, when its line is off the stack. */
  request<Result extends Wire>(origin: Error, service: string, ...args: Wire[]): Promise<Result>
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

  return {
    request: (origin, service, ...args) =>
      new Promise((resolve, reject) => {
        const settle = (value: never, failure?: string): void => {
          sendWaiting()
          if (failure === undefined) return resolve(value)
          const { name, message, code } = JSON.parse(failure) as ServiceError
          const error = name === 'TypeError' ? new TypeError(message) : new Error(message)
          error.stack = origin.stack
          reject(code ? Object.assign(error, { code }) : error)
        }
        if (waiting.push(() => host<boolean>('request', settle, service, ...args)) === next + 1) sendWaiting()
      }),
    bytesOf(data) {
      if (ArrayBuffer.isView(data)) return new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
      return data instanceof ArrayBuffer || data instanceof SharedArrayBuffer ? new Uint8Array(data) : undefined
    },
  }
}
