import type { JSValueHandle } from 'quickjs-wasi'
import { MAX_REQUESTS, type Reply, type ServiceRequest, type Wire } from '../protocol.ts'

/** Calls back into the engine, and disposes the handle. */
type Resume = (callback: JSValueHandle, args: Wire[]) => void

/** All that a call waits for: its timers, and its requests to dsh's process. */
export class Pending {
  readonly #timers = new Map<number, { timer: NodeJS.Timeout; callback: JSValueHandle }>()
  readonly #requests = new Map<number, { size: number; callback: JSValueHandle }>()
  readonly #resume: Resume
  readonly #maxBytes: number
  #bytes = 0
  #lastId = 0

  constructor(maxBytes: number, resume: Resume) {
    this.#maxBytes = maxBytes
    this.#resume = resume
  }

  get isEmpty(): boolean {
    return this.#timers.size + this.#requests.size === 0
  }

  setTimer(callback: JSValueHandle, ms: number, repeats: boolean): number {
    const id = ++this.#lastId
    const fire = (): void => {
      if (!repeats) this.#timers.delete(id)
      // An interval may clear itself, and so dispose its handle, while it runs.
      this.#resume(repeats ? callback.dup() : callback, [])
    }
    this.#timers.set(id, { timer: (repeats ? setInterval : setTimeout)(fire, ms), callback })
    return id
  }

  clearTimer(id: number): void {
    clearTimeout(this.#timers.get(id)?.timer)
    this.#timers.get(id)?.callback.dispose()
    this.#timers.delete(id)
  }

  /** Returns false when the request must wait for an earlier one. */
  request(callback: JSValueHandle, service: string, args: Wire[]): boolean {
    const size = args.reduce<number>(
      (sum, arg) => sum + (typeof arg === 'string' || typeof arg === 'object' ? arg.length : 0),
      0,
    )
    const isFull =
      this.#requests.size >= MAX_REQUESTS || (this.#requests.size > 0 && this.#bytes + size > this.#maxBytes)
    if (isFull) {
      callback.dispose()
      return false
    }
    const id = ++this.#lastId
    this.#requests.set(id, { size, callback })
    this.#bytes += size
    process.send?.({ type: 'request', id, service, args } satisfies ServiceRequest)
    return true
  }

  settle({ id, value, error }: Reply): void {
    const request = this.#requests.get(id)
    if (!request) return
    this.#requests.delete(id)
    this.#bytes -= request.size
    this.#resume(request.callback, [value, error && JSON.stringify(error)])
  }

  clear(): void {
    for (const { timer } of this.#timers.values()) clearTimeout(timer)
    this.#timers.clear()
    this.#requests.clear()
  }
}
