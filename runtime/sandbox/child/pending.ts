import { MAX_REQUESTS, type Reply, type Wire, serviceError } from '../protocol.ts'
import { Subtle } from './crypto.ts'
import { send } from './send.ts'

/** A timer that has fired, or an answer. */
type Arrival = readonly [id: number, value?: Wire, failure?: string]

/** All that a call waits for: its timers and its requests. */
export class Pending {
  readonly #timers = new Map<number, NodeJS.Timeout>()
  /** The size of each. */
  readonly #requests = new Map<number, number>()
  readonly #subtle = new Subtle()
  readonly #arrivals = new Map<number, Arrival>()
  readonly #onArrivals: () => void
  readonly #maxBytes: number
  #bytes = 0
  #computations = 0

  /** Entering the context starts a thread for its deadline, so `onArrivals` is called once for all that come together. */
  constructor(maxBytes: number, onArrivals: () => void) {
    this.#maxBytes = maxBytes
    this.#onArrivals = onArrivals
  }

  get isEmpty(): boolean {
    return this.#timers.size + this.#requests.size + this.#arrivals.size === 0
  }

  /** Web Crypto works in other threads, where only the end of the process stops it. */
  get isComputing(): boolean {
    return this.#computations > 0
  }

  setTimer(id: number, ms: number, repeats: boolean): void {
    this.clearTimer(id)
    const fire = (): void => {
      if (!repeats) this.#timers.delete(id)
      this.#arrive([id])
    }
    this.#timers.set(id, (repeats ? setInterval : setTimeout)(fire, ms))
  }

  clearTimer(id: number): void {
    clearTimeout(this.#timers.get(id))
    this.#timers.delete(id)
  }

  /** Returns false when the request must wait for an earlier one. */
  request(id: number, service: string, args: Wire[]): boolean {
    const size = args.reduce<number>((sum, arg) => sum + sizeOf(arg), 0)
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
    this.#arrive([id, value, error && JSON.stringify(error)])
  }

  takeArrivals(): Arrival[] {
    const arrivals = [...this.#arrivals.values()]
    this.#arrivals.clear()
    return arrivals
  }

  clear(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer)
    this.#timers.clear()
    this.#requests.clear()
  }

  #arrive(arrival: Arrival): void {
    if (this.#arrivals.size === 0) setImmediate(this.#onArrivals)
    this.#arrivals.set(arrival[0], arrival)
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

function sizeOf(value: Wire): number {
  return typeof value === 'string' || typeof value === 'object' ? value.length : 0
}
