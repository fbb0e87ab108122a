import { MAX_REQUESTS, type Reply, type Wire, serviceError } from '../protocol.ts'
import { Subtle } from './crypto.ts'
import { send } from './send.ts'

/** Calls back into the context. */
type Resume = (id: number, value?: Wire, failure?: string) => void

/** All that a call waits for: its timers and its requests. */
export class Pending {
  readonly #timers = new Map<number, NodeJS.Timeout>()
  /** The size of each. */
  readonly #requests = new Map<number, number>()
  readonly #subtle = new Subtle()
  readonly #resume: Resume
  readonly #maxBytes: number
  #bytes = 0
  #computations = 0

  constructor(maxBytes: number, resume: Resume) {
    this.#maxBytes = maxBytes
    this.#resume = resume
  }

  get isEmpty(): boolean {
    return this.#timers.size + this.#requests.size === 0
  }

  /** Web Crypto works in other threads, where only the end of the process stops it. */
  get isComputing(): boolean {
    return this.#computations > 0
  }

  setTimer(id: number, ms: number, repeats: boolean): void {
    this.clearTimer(id)
    const fire = (): void => {
      if (!repeats) this.#timers.delete(id)
      this.#resume(id)
    }
    this.#timers.set(id, (repeats ? setInterval : setTimeout)(fire, ms))
  }

  clearTimer(id: number): boolean {
    clearTimeout(this.#timers.get(id))
    return this.#timers.delete(id)
  }

  /** Returns false when the request must wait for an earlier one. */
  request(id: number, service: string, args: Wire[]): boolean {
    const size = args.reduce<number>(
      (sum, arg) => sum + (typeof arg === 'string' || typeof arg === 'object' ? arg.length : 0),
      0,
    )
    if (size > this.#maxBytes) throw new RangeError('Array buffer allocation failed')
    if (this.#requests.size >= MAX_REQUESTS || this.#bytes + size > this.#maxBytes) return false
    if (service === 'subtle') void this.#compute(id, String(args[0]), String(args[1]))
    else send({ type: 'request', id, service, args })
    this.#requests.set(id, size)
    this.#bytes += size
    return true
  }

  settle({ id, value, error }: Omit<Reply, 'type'>): void {
    const size = this.#requests.get(id)
    if (size === undefined) return
    this.#requests.delete(id)
    this.#bytes -= size
    this.#resume(id, value, error && JSON.stringify(error))
  }

  clear(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer)
    this.#timers.clear()
    this.#requests.clear()
  }

  async #compute(id: number, method: string, json: string): Promise<void> {
    this.#computations++
    const result = await this.#subtle.perform(method, json).then(
      (value) => ({ value }),
      (error: Error) => ({ error: serviceError(error) }),
    )
    this.#computations--
    this.settle({ id, ...result })
  }
}
