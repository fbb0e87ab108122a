import { ToolError } from '../../core/errors.ts'

/** A signal that fires when the call is cancelled or its time is up. */
export class Deadline {
  readonly signal: AbortSignal
  readonly #expiry = new AbortController()
  readonly #ms: number
  #timer: NodeJS.Timeout | undefined

  constructor(cancelled: AbortSignal, ms: number) {
    this.signal = AbortSignal.any([cancelled, this.#expiry.signal])
    this.#ms = ms
  }

  /** Gives the full time to what comes next. `activity` completes "Stopped after 5 s of…". */
  start(activity: string): void {
    this.stop()
    this.#timer = setTimeout(() => {
      const remedy = 'Check git_status before trying again. If it only needs longer, ask the user to raise timeoutMs.'
      this.#expiry.abort(new ToolError('GIT_TIMEOUT', `Timed out after ${this.#ms / 1000} s of ${activity}.`, remedy))
    }, this.#ms)
  }

  stop(): void {
    clearTimeout(this.#timer)
  }
}
