import type { ChildProcessWithoutNullStreams } from 'node:child_process'
import type { Socket } from 'node:net'
import { ToolError } from '../core/errors.ts'
import { MB, memoryBytes, outOfMemory, outOfTime, timerDelay } from './budgets.ts'
import { frameOf, frameReader } from './frames.ts'
import type { BodyError, ChildMessage, Done, Job, LogLine, Reply } from './protocol.ts'
import { EARLY_LOG_LINES, isChildMessage } from './protocol.ts'
import type { Services } from './services.ts'
import { type Launch, spawnChild } from './spawn.ts'

/** The child stops a body itself, and then has the console output. It gets this long to say so. */
const GRACE_MS = 500
const START_TIMEOUT_MS = 60_000
/** After its answer, a child that is not ready within this time is still running something of the body's. */
const TIDY_TIMEOUT_MS = 1000
/** What V8 and the child's own watch write before they end the process. */
const MEMORY_DEATH = /out of memory|invalid (size|array length|table size)/i

type Result = Pick<Done, 'ending' | 'logs'>

/** The host's end of one sandbox process. It never keeps Node running by itself. */
export class Runner {
  /** Resolves when the process is gone, with the reason. */
  readonly ended: Promise<Error>
  hasStarted = false
  readonly #child: ChildProcessWithoutNullStreams
  readonly #onReady: () => void
  /** Set while the child owes word that it is ready. */
  #awaited: NodeJS.Timeout | undefined
  #call: { receive(message: ChildMessage): void; crash(error: Error): void } | undefined

  /** `onReady` is called each time that the process can take a call. */
  constructor(launch: Launch, onReady: () => void) {
    this.#onReady = onReady
    const child = (this.#child = spawnChild(launch))
    this.#awaitReady(START_TIMEOUT_MS)
    let stderr = ''
    child.stderr.on('data', (chunk: Buffer) => (stderr = (stderr + chunk.toString()).slice(0, 2000)))
    // A failure to send shows as the child's end.
    child.stdin.on('error', () => {})
    // Text takes up to two bytes a character.
    const read = frameReader((message) => this.#receive(message), 2 * memoryBytes(launch.memoryLimitMb) + MB)
    child.stdout.on('data', (chunk: Buffer) => {
      try {
        read(chunk)
      } catch {
        this.stop()
      }
    })
    this.ended = new Promise((resolve) => {
      const end = (cause: string): void => {
        this.stop()
        const error = endingError(this.hasStarted, cause, stderr)
        this.#call?.crash(error)
        resolve(error)
      }
      child.on('error', (error) => end(error.message))
      child.on('close', (code, signal) => end(signal ?? `exit code ${code}`))
    })
    for (const handle of [child, child.stdin as Socket, child.stdout as Socket, child.stderr as Socket]) handle.unref()
  }

  async run(job: Job, services: Services, signal: AbortSignal | undefined): Promise<Result> {
    if (signal?.aborted) {
      this.#onReady()
      throw signal.reason
    }
    const { promise, resolve, reject } = Promise.withResolvers<Result>()
    const earlyLogs: LogLine[] = []
    const kill = (error: BodyError): void => {
      this.stop()
      resolve({ ending: { error }, logs: earlyLogs })
    }
    const cancel = (): void => {
      this.stop()
      reject(signal?.reason)
    }
    // A reply that comes too late must not reach the next call.
    const reply = async (message: Reply): Promise<void> => (this.#call === call ? this.#send(message) : undefined)
    const call = {
      receive: (message: ChildMessage): void => {
        if (message.type === 'done') {
          this.#call = undefined
          this.#awaitReady(TIDY_TIMEOUT_MS)
          resolve(message)
        } else if (message.type === 'log' && earlyLogs.length < EARLY_LOG_LINES) earlyLogs.push(message.line)
        else if (message.type !== 'request' || !services.serve(message, reply)) this.stop()
      },
      crash: (error: Error): void =>
        MEMORY_DEATH.test(error.message) ? kill(outOfMemory(job.memoryLimitMb)) : reject(error),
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
    clearTimeout(this.#awaited)
    this.#awaited = undefined
    this.#child.kill('SIGKILL')
    // Nothing more is taken from it, and a child behind a launcher ends when its input does.
    this.#child.stdout.destroy()
    this.#child.stdin.destroy()
  }

  #awaitReady(ms: number): void {
    // One more turn of the event loop, in case it is dsh that was busy and the word is waiting in the pipe.
    const awaited = setTimeout(() => setImmediate(() => this.#awaited === awaited && this.stop()), ms).unref()
    this.#awaited = awaited
  }

  #receive(message: unknown): void {
    if (!isChildMessage(message)) return this.stop()
    if (this.#call) return this.#call.receive(message)
    if (message.type !== 'ready' || !this.#awaited) return this.stop()
    clearTimeout(this.#awaited)
    this.#awaited = undefined
    this.hasStarted = true
    this.#onReady()
  }

  /** Resolves once the message has left this process. */
  #send(message: Job | Reply): Promise<void> {
    return new Promise((resolve) => this.#child.stdin.write(frameOf(message), () => resolve()))
  }
}

function endingError(hasStarted: boolean, cause: string, stderr: string): ToolError {
  const code = hasStarted ? 'SANDBOX_FAILED' : 'SANDBOX_UNAVAILABLE'
  const problem = hasStarted ? `ended (${cause}). Try the call again.` : `did not start (${cause}).`
  return new ToolError(code, `The sandbox process ${problem}\n${stderr}`.trim())
}
