import { type ChildProcess, spawn } from 'node:child_process'
import { fileURLToPath } from 'node:url'
import { nodeChildEnvironment } from '../../core/node-child.ts'
import type { Answer } from '../answer.ts'
import { isJson } from '../document/format.ts'
import { JsonQueryError } from '../errors.ts'
import { type Job, type Reply, isFileSource } from './job.ts'

const HEAP_MB = 4096
const LARGE_JSON_BYTES = 16_000_000
const LARGE_YAML_BYTES = 1_000_000

/**
 * A process and not a thread, because a thread cannot be stopped inside `JSON.parse`, and takes the host with it when
 * it runs out of memory there.
 */
export class EngineProcess {
  readonly #child: ChildProcess
  #settle?: (outcome: Reply | Error) => void
  #isAlive = true

  /** The heap is made to suit the first job. */
  constructor(firstJob: Job) {
    const flags = [`--max-old-space-size=${HEAP_MB}`, ...heapFlagsFor(firstJob)]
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

/** Nearly all that a parse allocates stays alive. Room to do without collecting makes a large one a third faster. */
function heapFlagsFor({ source, language }: Job): string[] {
  const isLarge = isFileSource(source) && source.size > (isJson(language) ? LARGE_JSON_BYTES : LARGE_YAML_BYTES)
  if (!isLarge) return []
  // `JSON.parse` builds in the young space. For a parser in JavaScript, a small one soon has V8 build in the old space.
  const room = isJson(language)
    ? ['--min-semi-space-size=256', '--max-semi-space-size=256']
    : ['--max-semi-space-size=4', '--initial-old-space-size=512']
  return ['--no-incremental-marking', ...room]
}

function failure(message: string): JsonQueryError {
  return new JsonQueryError('QUERY_FAILED', message)
}
