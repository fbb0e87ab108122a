import { format } from 'node:util'
import { JSException, type JSValueHandle } from 'quickjs-wasi'
import { cut } from '../../core/text.ts'
import { resultLimit, memoryBytes, neverEnds, notJson, outOfMemory, outOfTime, timerDelay } from '../budgets.ts'
import type { BodyError, Ending, Job, LogLine, Wire } from '../protocol.ts'
import { BODY_FILE, bodySource, lineIn } from '../source.ts'
import { decoderOperations } from './decoders.ts'
import type { Engine, Incoming, Occupant } from './engine.ts'
import { LOCALE_OPERATIONS } from './locale.ts'
import { Log } from './log.ts'
import { Pending } from './pending.ts'
import { unpackAll } from './unpack.ts'
import { finishesWithin } from './watchdog.ts'

/** The engine's interrupt leaves it in good order, so it gets a head start on the watchdog. */
const WATCHDOG_DELAY_MS = 100

/** dsh copies, checks and stores a result on its only thread, so a longer one is handed over as its cut text. */
const MAX_VALUE_CHARS = 4_000_000

const LAST_FREE_BYTES = 16_384

const PARENT = process.ppid

export type Report = (ending: Ending, logs: LogLine[]) => void

/** One run of a body, from its first statement to its ending. */
export class Call implements Occupant {
  readonly pending: Pending
  readonly #engine: Engine
  readonly #job: Job
  readonly #memoryLimitMb: number
  readonly #deadline: number
  readonly #log = new Log()
  readonly #rejections = new Map<number, JSValueHandle>()
  readonly #finished = Promise.withResolvers<void>()
  readonly #report: Report
  #hasEnded = false

  /** All that the engine can ask for. */
  readonly #operations: Readonly<Record<string, (...args: never[]) => Wire>> = {
    ...LOCALE_OPERATIONS,
    ...decoderOperations(),
    succeed: (text: string, isJson: boolean) => this.#succeed(text, isJson),
    refuse: (fault: string) => this.#fail(notJson(cut(fault, resultLimit(this.#job.maxResultChars)))),
    fail: (message: string, stack: string) => this.#fail(this.#thrown(message), stack),
    log: (level: LogLine['level'], text: string) => void this.#log.add(level, text),
    format: (values: string) => format(...unpackAll(values)),
    setTimer: (callback: JSValueHandle, ms: number, repeats: boolean) => this.pending.setTimer(callback, ms, repeats),
    clearTimer: (id: number) => void this.pending.clearTimer(id),
    request: (callback: JSValueHandle, service: string, ...args: Wire[]) =>
      this.pending.request(callback, service, args),
    notify: (service: string, ...args: Wire[]) => void process.send?.({ type: 'request', service, args }),
  }

  constructor(engine: Engine, job: Job, memoryLimitMb: number, report: Report) {
    this.#report = report
    this.#engine = engine
    this.#job = job
    this.#memoryLimitMb = memoryLimitMb
    this.#deadline = performance.now() + job.timeoutMs
    this.pending = new Pending(memoryBytes(memoryLimitMb), (callback, args) =>
      this.#turn(() => {
        engine.call(callback, ...args)
        callback.dispose()
      }),
    )
    engine.occupant = this
  }

  async run(): Promise<void> {
    const { code, args, env, longStrings, timeoutMs } = this.#job
    this.#turn(() => {
      const body = this.#engine.vm.evalCode(bodySource(code), BODY_FILE)
      this.#engine.call('start', body, args, JSON.stringify(env), ...longStrings.flat())
    })
    if (!this.#hasEnded) {
      const timer = setTimeout(() => this.#fail(outOfTime(timeoutMs)), timerDelay(this.#deadline - performance.now()))
      await this.#finished.promise
      clearTimeout(timer)
    }
    this.pending.clear()
  }

  operate(operation: string, args: Incoming[]): Wire {
    if (this.#hasEnded) return undefined
    return (this.#operations[operation] as (...args: Incoming[]) => Wire)(...args)
  }

  shouldStop(): boolean {
    // A busy process does not notice its channel closing.
    if (process.ppid !== PARENT) process.exit()
    // In an async function, running out of memory only rejects its promise, and a loop around it would go on.
    const free = memoryBytes(this.#memoryLimitMb) - this.#engine.vm.getAllocatedSize()
    if (free < LAST_FREE_BYTES) this.#fail(outOfMemory(this.#memoryLimitMb))
    return this.#hasEnded || performance.now() > this.#deadline
  }

  noteRejection(promise: JSValueHandle, reason: JSValueHandle, isHandled: boolean): void {
    this.#rejections.get(promise.identity)?.dispose()
    if (isHandled) this.#rejections.delete(promise.identity)
    else this.#rejections.set(promise.identity, reason.dup())
  }

  /** Enters the engine, and runs it until it ends or has to wait. */
  #turn(enter: () => void): void {
    if (this.#hasEnded) return
    const { timeoutMs } = this.#job
    const finished = finishesWithin(this.#deadline + WATCHDOG_DELAY_MS - performance.now(), () => {
      try {
        enter()
        while (!this.#hasEnded && this.#engine.vm.executePendingJob());
        // As in Node, a rejection that nothing handles ends the run.
        const [unhandled] = this.#rejections.values()
        if (unhandled && !this.#hasEnded) this.#engine.call('fail', unhandled)
      } catch (error) {
        const { name, message, stack } = error as Error
        this.#fail(
          this.#thrown(name === 'Error' ? message : `${name}: ${message}`),
          error instanceof JSException ? stack : '',
        )
      }
    })
    if (!finished) this.#fail(outOfTime(timeoutMs))
    if (this.pending.isEmpty) this.#fail(neverEnds(timeoutMs))
  }

  /** Budgets stop a body with an exception too. When memory is too short to make an error, the engine throws null. */
  #thrown(message: string): BodyError {
    if (performance.now() > this.#deadline) return outOfTime(this.#job.timeoutMs)
    const isFull = (): boolean => this.#engine.memorySize() >= memoryBytes(this.#memoryLimitMb)
    if (/^(InternalError: out of memory|wasm_malloc failed)/.test(message)) return outOfMemory(this.#memoryLimitMb)
    if (/^(null|RuntimeError: .*)$/.test(message) && isFull()) return outOfMemory(this.#memoryLimitMb)
    return { code: 'TOOL_FAILED', message: cut(message, resultLimit(this.#job.maxResultChars)) }
  }

  #succeed(text: string, isJson: boolean): undefined {
    const { maxResultChars } = this.#job
    const isTooLong = text.length > Math.max(MAX_VALUE_CHARS, maxResultChars)
    this.#end(isTooLong ? { text: cut(text, resultLimit(maxResultChars)), isJson: false } : { text, isJson })
  }

  #fail(error: BodyError, stack?: string): undefined {
    // An interrupted loop reports the last line that called something, which would mislead.
    const line = error.code === 'TOOL_TIMEOUT' ? undefined : lineIn(stack, this.#job.code)
    this.#end({ error: line === undefined ? error : { ...error, line } })
  }

  /** Reports from inside the turn, so that the caller does not wait for the watchdog's thread to stop. */
  #end(ending: Ending): void {
    if (this.#hasEnded) return
    this.#hasEnded = true
    this.#report(ending, this.#log.lines())
    this.#finished.resolve()
  }
}
