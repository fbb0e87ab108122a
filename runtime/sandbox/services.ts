import type { FetchRequest } from '../net/index.ts'
import { Fetches } from './fetches.ts'
import { MAX_REQUESTS, type Reply, type ServiceError, type ServiceRequest, type Wire } from './protocol.ts'
import type { BodyRun } from './run.ts'
import { WorkspaceFiles } from './workspace-files.ts'

/** Does what one call asks of the world. The child has no such rights, so every rule is enforced on this side. */
export class Services {
  readonly #run: BodyRun
  readonly #files: WorkspaceFiles
  readonly #fetches: Fetches
  /** File operations run in order, each until its reply is sent, so the host holds one file at a time. */
  #fileQueue: Promise<void> = Promise.resolve()
  #pending = 0
  #isClosed = false

  constructor(run: BodyRun) {
    this.#run = run
    this.#files = new WorkspaceFiles(run)
    this.#fetches = new Fetches(run.config)
  }

  /** Returns false for a request that a sound child would never make. */
  serve({ id, service, args }: ServiceRequest, send: (reply: Reply) => Promise<void>): boolean {
    if (id === undefined) {
      this.#fetches.cancel(Number(args[0]))
      return service === 'fetch.cancel'
    }
    if (++this.#pending > MAX_REQUESTS) return false
    const answer = async (): Promise<void> => {
      if (this.#isClosed && service !== 'fs.writeFile') return
      const result = await this.#perform(service, args).then(
        (value) => ({ value }),
        (error: Error) => ({ error: serviceError(error) }),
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
    await this.#fileQueue
  }

  async #perform(service: string, [first, second, third, fourth]: readonly Wire[]): Promise<Wire> {
    if (service.startsWith('fs.')) await this.#run.beforeFileAccess?.(service, String(first))
    switch (service) {
      case 'fs.readFile':
        return this.#files.read(String(first))
      case 'fs.writeFile':
        return void (await this.#files.write(String(first), contentOf(second)))
      case 'fs.list':
        return JSON.stringify(await this.#files.list(String(first)))
      case 'fetch': {
        const body = fourth === undefined ? undefined : contentOf(fourth)
        const request = { ...(JSON.parse(String(third)) as FetchRequest), body }
        return JSON.stringify(await this.#fetches.start(Number(first), String(second), request))
      }
      case 'fetch.read':
        return this.#fetches.read(Number(first))
      default:
        throw new Error(`The sandbox has no service ${service}.`)
    }
  }
}

function contentOf(value: Wire): string | Uint8Array {
  return value instanceof Uint8Array ? value : String(value)
}

function serviceError({ name, message, code }: Error & { code?: unknown }): ServiceError {
  return { name, message, ...(typeof code === 'string' && { code }) }
}
