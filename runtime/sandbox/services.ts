import type { FetchRequest } from '../net/index.ts'
import { Fetches } from './fetches.ts'
import { FileServices, isFileChange } from './file-services.ts'
import type { Keys } from './keys.ts'
import {
  MAX_REQUESTS,
  type Reply,
  type ServiceError,
  type ServiceRequest,
  type Wire,
  serviceError,
} from './protocol.ts'
import type { BodyRun } from './run.ts'

/** Does what one call asks of the world. The child has no such rights, so every rule is enforced on this side. */
export class Services {
  readonly #keys: Keys
  readonly #files: FileServices
  readonly #fetches: Fetches
  /** File operations run in order, each until its reply is sent, so the host holds one file at a time. */
  #fileQueue: Promise<void> = Promise.resolve()
  #pending = 0
  #isClosed = false

  constructor(run: BodyRun, keys: Keys) {
    this.#keys = keys
    this.#files = new FileServices(run)
    this.#fetches = new Fetches(run.config, keys)
  }

  /** Returns false for a request that a sound child would never make. */
  serve({ id, service, args }: ServiceRequest, send: (reply: Reply) => Promise<void>): boolean {
    if (id === undefined) {
      this.#fetches.cancel(Number(args[0]))
      return service === 'fetch.cancel'
    }
    if (++this.#pending > MAX_REQUESTS) return false
    const answer = async (): Promise<void> => {
      if (this.#isClosed && !isFileChange(service)) return
      const result = await this.#perform(service, args).then(
        (value) => ({ value }),
        (error: Error) => ({ error: this.#masked(error) }),
      )
      this.#pending--
      await send({ type: 'reply', id, ...result })
    }
    if (service.startsWith('fs.')) this.#fileQueue = this.#fileQueue.then(answer)
    else void answer()
    return true
  }

  /** Stops the downloads, and waits for the writes that the body started, so that none lands after its answer. */
  async close(): Promise<void> {
    this.#isClosed = true
    this.#fetches.close()
    this.#files.close()
    await this.#fileQueue
  }

  async #perform(service: string, [first, second, third, fourth]: readonly Wire[]): Promise<Wire> {
    if (service.startsWith('fs.')) return this.#files.perform(service, String(first), String(second), third)
    switch (service) {
      case 'fetch': {
        const body = fourth instanceof Uint8Array ? fourth : undefined
        const request = { ...(JSON.parse(String(third)) as FetchRequest), body }
        return JSON.stringify(await this.#fetches.start(Number(first), String(second), request))
      }
      case 'fetch.read':
        return this.#fetches.read(Number(first))
      case 'fetch.decode':
        return this.#fetches.decode(first as Uint8Array, String(second))
      default:
        throw new Error(`The sandbox has no service ${service}.`)
    }
  }

  #masked(error: Error): ServiceError {
    return { ...serviceError(error), message: this.#keys.secrets.mask(error.message) }
  }
}
