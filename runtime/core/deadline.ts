import { ToolError } from './errors.ts'

/** A longer timer would fire at once. */
const MAX_DELAY_MS = 2 ** 31 - 1

/** The time that a call has. The clock stands still while the user is being asked. */
export class Deadline {
  /** Fires when the call is cancelled or its time is up. */
  readonly signal: AbortSignal
  readonly #ms: number | undefined
  readonly #expiry: AbortController | undefined
  #timer: NodeJS.Timeout | undefined
  #endsAt = Infinity

  /** Without `ms` there is no limit. */
  constructor(cancelled: AbortSignal, ms: number | undefined) {
    this.#ms = ms
    this.#expiry = ms === undefined ? undefined : new AbortController()
    this.signal = this.#expiry ? AbortSignal.any([cancelled, this.#expiry.signal]) : cancelled
  }

  get hasPassed(): boolean {
    return this.#expiry?.signal.aborted ?? false
  }

  get remainingMs(): number {
    return this.#endsAt - performance.now()
  }

  /** Gives the full time to what comes next. */
  restart(): void {
    this.stop()
    if (this.#ms === undefined) return
    this.#endsAt = performance.now() + this.#ms
    this.#timer = setTimeout(() => this.#expiry?.abort(this.#timeout()), Math.min(this.#ms, MAX_DELAY_MS))
  }

  stop(): void {
    clearTimeout(this.#timer)
  }

  #timeout(): ToolError {
    const remedy = 'What it changed until then stays changed. Ask for less at once, or try again later.'
    return new ToolError('TOOL_TIMEOUT', `The call timed out after ${this.#ms}ms (timeoutMs).`, remedy)
  }
}
