import { setImmediate as nextTurn } from 'node:timers/promises'
import { format } from 'node:util'
import { cut } from '../../core/text.ts'
import { neverEnds, notJson, outOfMemory, outOfTime, resultLimit, timerDelay } from '../budgets.ts'
import type { BodyError, ChildMessage, Ending, Job, LogLine, Wire } from '../protocol.ts'
import { lineIn } from '../source.ts'
import { checkSyntax } from '../syntax.ts'
import { compressionOperations } from './compression.ts'
import { CRYPTO_OPERATIONS, cipherOperations } from './crypto.ts'
import { withHint } from './hints.ts'
import { Log } from './log.ts'
import type { MemoryGuard } from './memory.ts'
import { pathOperations } from './path.ts'
import { Pending } from './pending.ts'
import type { Occupant, Operations, Realm } from './realm.ts'
import { TEXT_OPERATIONS, decoderOperations } from './text.ts'
import { unpackAll } from './unpack.ts'
import { finishesWithin } from './watchdog.ts'

/** dsh copies, checks and stores a result on its only thread, so a longer one is handed over as its cut text. */
const MAX_VALUE_CHARS = 4_000_000
const ALLOCATION_FAILED = /^RangeError: (Array buffer allocation failed|Invalid string length)$/
/** No callback has this id, so its timer only lets the context's promises go on. */
const WAKING = 0

/** One run of a body, from its first statement to its ending. */
export class Call implements Occupant {
  readonly pending: Pending
  readonly #realm: Realm
  readonly #job: Job
  readonly #memory: MemoryGuard
  readonly #send: (message: ChildMessage) => void
  readonly #deadline: number
  readonly #operations: Operations
  readonly #log = new Log()
  readonly #finished = Promise.withResolvers<void>()
  #hasEnded = false
  #wasCutOff = false

  constructor(realm: Realm, job: Job, memory: MemoryGuard, send: (message: ChildMessage) => void) {
    this.#realm = realm
    this.#job = job
    this.#memory = memory
    this.#send = send
    this.#deadline = performance.now() + job.timeoutMs
    this.pending = new Pending(memory.limit, () => this.#turn(() => this.#resumeAll()))
    this.#operations = {
      ...TEXT_OPERATIONS,
      ...CRYPTO_OPERATIONS,
      ...cipherOperations(),
      ...decoderOperations(),
      ...pathOperations(job.folder),
      ...compressionOperations(memory.limit),
      succeed: (text: string, isJson: boolean) => this.#succeed(text, isJson),
      refuse: (fault: string) => this.#fail(notJson(cut(fault, resultLimit(job.maxResultChars)))),
      fail: (message: string, stack: string) => this.#fail(this.#thrown(message), lineIn(stack, job.code)),
      log: (level: LogLine['level'], text: string) => this.#addLog(level, text),
      format: (values: string) => format(...unpackAll(values)),
      sweep: () => void memory.sweep(),
      now: () => performance.now(),
      setTimer: (id: number, ms: number, repeats: boolean) => void this.pending.setTimer(id, ms, repeats),
      clearTimer: (id: number) => void this.pending.clearTimer(id),
      request: (id: number, service: string, ...args: Wire[]) => this.pending.request(id, service, args),
      notify: (service: string, ...args: Wire[]) => void send({ type: 'request', service, args }),
    }
    realm.occupant = this
  }

  /** Resolves once nothing of the body is left to run, with whether the process can serve another call. */
  async run(): Promise<boolean> {
    const { code, args, env, longStrings, timeoutMs } = this.#job
    const timer = setTimeout(() => this.#fail(outOfTime(timeoutMs)), timerDelay(timeoutMs))
    try {
      this.#realm.start(code, args, JSON.stringify(env), longStrings.flat())
    } catch (error) {
      const { message, line } = checkSyntax(code) ?? { message: String(error) }
      this.#fail(this.#thrown(message), line)
    }
    this.#turn(() => {})
    await this.#finished.promise
    clearTimeout(timer)
    this.pending.clear()
    // Node has yet to report the body's last rejections, and they must not reach the next call.
    await nextTurn()
    return !this.#wasCutOff && !this.pending.isComputing
  }

  operate(operation: string, args: Wire[]): Wire {
    if (this.#hasEnded) return undefined
    if (!Object.hasOwn(this.#operations, operation)) throw new TypeError(`The sandbox has no operation ${operation}.`)
    return (this.#operations[operation] as (...args: Wire[]) => Wire)(...args)
  }

  wake(): void {
    if (!this.#hasEnded) this.pending.setTimer(WAKING, 0, false)
  }

  /** As in Node, a rejection that nothing handles ends the run. */
  noteRejection(reason: unknown): void {
    this.#turn(() => this.#realm.fail(reason))
  }

  /** Enters the context, and runs it until it ends or has to wait. */
  #turn(enter: () => void): void {
    if (this.#hasEnded) return
    const { timeoutMs, memoryLimitMb } = this.#job
    this.#wasCutOff = !finishesWithin(this.#deadline - performance.now(), () => {
      enter()
      this.#realm.drain()
    })
    if (this.#wasCutOff) this.#fail(outOfTime(timeoutMs))
    if (this.#hasEnded) return
    if (this.#memory.holdsTooMuch()) this.#fail(outOfMemory(memoryLimitMb))
    // Not at once, because an unhandled rejection is the better explanation, and Node reports it first.
    if (this.pending.isEmpty) setImmediate(() => this.pending.isEmpty && this.#fail(neverEnds(timeoutMs)))
  }

  #resumeAll(): void {
    for (const arrival of this.pending.takeArrivals()) {
      if (this.#hasEnded) return
      this.#realm.resume(...arrival)
      this.#realm.drain()
    }
  }

  /** The first lines also leave at once, so that they are not lost if the process is killed. */
  #addLog(level: LogLine['level'], text: string): undefined {
    const line = this.#log.add(level, text)
    if (line) this.#send({ type: 'log', line })
  }

  #thrown(message: string): BodyError {
    if (ALLOCATION_FAILED.test(message)) return outOfMemory(this.#job.memoryLimitMb)
    return { code: 'TOOL_FAILED', message: cut(withHint(message), resultLimit(this.#job.maxResultChars)) }
  }

  #succeed(text: string, isJson: boolean): undefined {
    const { maxResultChars, memoryLimitMb } = this.#job
    const { limit } = this.#memory
    if (text.length > limit || Buffer.byteLength(text) > limit) return this.#fail(outOfMemory(memoryLimitMb))
    const isTooLong = text.length > Math.max(MAX_VALUE_CHARS, maxResultChars)
    this.#end(isTooLong ? { text: cut(text, resultLimit(maxResultChars)), isJson: false } : { text, isJson })
  }

  #fail(error: BodyError, line?: number): undefined {
    this.#end({ error: line === undefined ? error : { ...error, line } })
  }

  /** Reports from inside the turn, so that the caller does not wait for what the body has left running. */
  #end(ending: Ending): void {
    if (this.#hasEnded) return
    this.#hasEnded = true
    const judged = this.#memory.heldTooMuch() ? { error: outOfMemory(this.#job.memoryLimitMb) } : ending
    this.#send({ type: 'done', ending: judged, logs: this.#log.lines() })
    this.#finished.resolve()
  }
}
