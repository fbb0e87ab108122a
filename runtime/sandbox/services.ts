import { MAX_REQUESTS, type Reply, type ServiceError, type ServiceRequest, type Wire } from './protocol.ts'
import type { BodyRun } from './run.ts'
import { WorkspaceFiles } from './workspace-files.ts'

/** Does what one call asks of the world. The child has no such rights, so every rule is enforced on this side. */
export class Services {
  readonly #run: BodyRun
  #files: WorkspaceFiles | undefined
  /** File operations run in order, each until its reply is sent, so the host holds one file at a time. */
  #fileQueue: Promise<void> = Promise.resolve()
  #pending = 0

  constructor(run: BodyRun) {
    this.#run = run
  }

  /** Returns false for a request that a sound child would never make. */
  serve({ id, service, args }: ServiceRequest, send: (reply: Reply) => Promise<void>): boolean {
    if (id === undefined || this.#pending >= MAX_REQUESTS) return false
    const answer = async (): Promise<void> => {
      const result = await this.#perform(service, args).then(
        (value) => ({ value }),
        (error: Error) => ({ error: serviceError(error) }),
      )
      this.#pending--
      await send({ type: 'reply', id, ...result })
    }
    this.#pending++
    this.#fileQueue = this.#fileQueue.then(answer)
    return true
  }

  /** Waits for the writes that the body started, so that none lands after its answer. */
  async close(): Promise<void> {
    await this.#fileQueue
  }

  async #perform(service: string, [first, second]: readonly Wire[]): Promise<Wire> {
    const files = (this.#files ??= new WorkspaceFiles(this.#run))
    if (service === 'fs.readFile') return files.read(String(first))
    if (service === 'fs.list') return JSON.stringify(await files.list(String(first)))
    if (service !== 'fs.writeFile') throw new Error(`The sandbox has no service ${service}.`)
    return void (await files.write(String(first), second instanceof Uint8Array ? second : String(second)))
  }
}

function serviceError({ name, message, code }: Error & { code?: unknown }): ServiceError {
  return { name, message, ...(typeof code === 'string' && { code }) }
}
