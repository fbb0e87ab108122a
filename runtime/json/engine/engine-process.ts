import { type ChildProcess, spawn } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { nodeChildEnvironment } from '../../core/node-child.ts'
import type { Answer } from '../answer.ts'
import { JsonQueryError } from '../errors.ts'
import type { Job, Reply } from './job.ts'

const HEAP_MB = 4096
const LARGE_FILE_BYTES = 16_000_000
/** Nearly all that a parse allocates stays alive. Room to do without collecting makes a large one a third faster. */
const ROOMY_HEAP = ['--no-incremental-marking', '--min-semi-space-size=256', '--max-semi-space-size=256']

/**
 * A process and not a thread, because a thread cannot be stopped inside `JSON.parse`, and takes the host with it when
 * it runs out of memory there.
 */
export class EngineProcess {
  readonly #child: ChildProcess
  #settle?: (outcome: Reply | Error) => void
  #isAlive = true

  constructor(fileBytes: number) {
    const flags = [`--max-old-space-size=${HEAP_MB}`, ...(fileBytes > LARGE_FILE_BYTES ? ROOMY_HEAP : [])]
    const entry = fileURLToPath(new URL('./json-engine.ts', import.meta.url))
    this.#child = spawn(process.execPath, [...flags, entry], {
      // The host's preloads, debugger port and certificates would only slow the start.
      env: nodeChildEnvironment({ ...process.env, NODE_OPTIONS: undefined, NODE_EXTRA_CA_CERTS: undefined }),
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      windowsHide: true,
    })
    this.#child.on('message', (reply: Reply) => this.#settle?.(reply))
    this.#child.on('error', (error) => this.stop(failure(`the query process failed: ${error.message}. Try again.`)))
    this.#child.on('exit', (code, signal) => {
      const remedy = `It may have needed more than its ${HEAP_MB} MB of memory. Ask for less, or split the document.`
      this.stop(failure(`the query process ended (${signal ?? code}). ${remedy}`))
    })
    // While a job runs, the call's deadline keeps the host alive.
    this.#child.unref()
    this.#child.channel?.unref()
  }

  get isAlive(): boolean {
    return this.#isAlive
  }

  async run(job: Job, signal: AbortSignal): Promise<Answer> {
    const { promise, resolve } = Promise.withResolvers<Reply | Error>()
    const abort = (): void => this.stop(failure('the query was stopped.'))
    this.#settle = resolve
    signal.addEventListener('abort', abort)
    this.#child.send?.(job)
    const outcome = await promise
    signal.removeEventListener('abort', abort)
    this.#settle = undefined
    signal.throwIfAborted()
    if (outcome instanceof Error) throw outcome
    if ('answer' in outcome) return outcome.answer
    throw new JsonQueryError(outcome.code, outcome.message)
  }

  stop(reason: Error = failure('the plugin was unloaded.')): void {
    this.#isAlive = false
    this.#child.kill('SIGKILL')
    this.#settle?.(reason)
  }
}

function failure(message: string): JsonQueryError {
  return new JsonQueryError('QUERY_FAILED', message)
}
