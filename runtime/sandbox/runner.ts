import type { ChildProcess } from 'node:child_process'
import type { Socket } from 'node:net'
import { outOfMemory, outOfTime, timerDelay } from './budgets.ts'
import { type BodyError, type Done, type Job, type Reply, type ServiceRequest, isChildMessage } from './protocol.ts'
import type { Services } from './services.ts'
import { spawnChild } from './spawn.ts'

/** The child stops a body itself, and then has the console output. It gets this long to say so. */
const GRACE_MS = 500
const START_TIMEOUT_MS = 60_000

/** The host's end of one sandbox process. It never keeps Node running by itself. */
export class Runner {
  readonly ready: Promise<void>
  /** Resolves when the process is gone, with the reason. */
  readonly ended: Promise<Error>
  isReady = false
  isStopped = false
  readonly #memoryLimitMb: number
  readonly #child: ChildProcess
  #call: { receive(message: ServiceRequest | Done): void; crash(error: Error): void } | undefined

  constructor(memoryLimitMb: number) {
    this.#memoryLimitMb = memoryLimitMb
    const child = (this.#child = spawnChild(memoryLimitMb))
    const starting = setTimeout(() => this.stop(), START_TIMEOUT_MS).unref()
    let stderr = ''
    child.stderr?.on('data', (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(0, 2000)))
    this.ready = new Promise((resolve) => {
      child.on('message', (message) => {
        if (!isChildMessage(message)) return this.stop()
        if (message.type !== 'ready') return this.#call?.receive(message)
        clearTimeout(starting)
        this.isReady = true
        resolve()
      })
    })
    this.ended = new Promise((resolve) => {
      const end = (cause: string): void => {
        clearTimeout(starting)
        this.stop()
        const error = new Error(`The sandbox process ended (${cause}). Try the call again.\n${stderr}`.trim())
        this.#call?.crash(error)
        resolve(error)
      }
      child.on('error', (error) => end(error.message))
      child.on('close', (code, signal) => end(signal ?? `exit code ${code}`))
    })
    for (const handle of [child, child.channel, child.stderr as Socket | null]) handle?.unref()
  }

  async run(job: Job, services: Services, signal: AbortSignal | undefined): Promise<Pick<Done, 'ending' | 'logs'>> {
    signal?.throwIfAborted()
    const { promise, resolve, reject } = Promise.withResolvers<Pick<Done, 'ending' | 'logs'>>()
    const kill = (error: BodyError): void => {
      this.stop()
      resolve({ ending: { error }, logs: [] })
    }
    const cancel = (): void => {
      this.stop()
      reject(signal?.reason)
    }
    const call = {
      receive: (message: ServiceRequest | Done): void => {
        if (message.type === 'request') {
          // A reply that comes too late must not reach the next call.
          const accepted = services.serve(message, async (reply) =>
            this.#call === call ? this.#send(reply) : undefined,
          )
          if (!accepted) this.stop()
        } else {
          this.#call = undefined
          if (message.isSpent) this.stop()
          resolve(message)
        }
      },
      crash: (error: Error): void =>
        /out of memory/i.test(error.message) ? kill(outOfMemory(this.#memoryLimitMb)) : reject(error),
    }
    this.#call = call
    const deadline = setTimeout(() => kill(outOfTime(job.timeoutMs)), timerDelay(job.timeoutMs + GRACE_MS))
    signal?.addEventListener('abort', cancel)
    try {
      void this.#send(job)
      return await promise
    } finally {
      this.#call = undefined
      clearTimeout(deadline)
      signal?.removeEventListener('abort', cancel)
    }
  }

  stop(): void {
    this.isStopped = true
    this.#child.kill('SIGKILL')
  }

  /** Resolves once the message has left this process. A failure to send shows as the child's end. */
  #send(message: Job | Reply): Promise<void> {
    return new Promise((resolve) => this.#child.send(message, () => resolve()))
  }
}
