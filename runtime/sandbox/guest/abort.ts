import type { Guest } from './guest.ts'

type Listener = (event: object) => void

export function abortModule({ load }: Guest): { AbortController: object; AbortSignal: object } {
  let abort: (signal: AbortSignal, reason: unknown) => void

  class AbortSignal {
    onabort: Listener | null = null
    #aborted = false
    #reason: unknown
    readonly #listeners = new Set<Listener>()

    static {
      abort = (signal, reason = new DOMException('This operation was aborted', 'AbortError')) => {
        if (signal.#aborted) return
        signal.#aborted = true
        signal.#reason = reason
        const event = { type: 'abort', target: signal, currentTarget: signal }
        for (const listener of [signal.onabort, ...signal.#listeners]) listener?.call(signal, event)
      }
    }

    static abort(reason?: unknown): AbortSignal {
      const signal = new AbortSignal()
      abort(signal, reason)
      return signal
    }

    static timeout(ms: number): AbortSignal {
      const signal = new AbortSignal()
      const reason = new DOMException('The operation was aborted due to timeout', 'TimeoutError')
      load('timers').setTimeout(() => abort(signal, reason), ms)
      return signal
    }

    static any(signals: Iterable<AbortSignal>): AbortSignal {
      const signal = new AbortSignal()
      for (const source of signals) {
        if (source.aborted) abort(signal, source.reason)
        source.addEventListener('abort', () => abort(signal, source.reason))
      }
      return signal
    }

    get aborted(): boolean {
      return this.#aborted
    }

    get reason(): unknown {
      return this.#reason
    }

    throwIfAborted(): void {
      if (this.#aborted) throw this.#reason
    }

    addEventListener(type: string, listener: Listener): void {
      if (type === 'abort') this.#listeners.add(listener)
    }

    removeEventListener(type: string, listener: Listener): void {
      if (type === 'abort') this.#listeners.delete(listener)
    }
  }

  class AbortController {
    readonly signal = new AbortSignal()

    abort(reason?: unknown): void {
      abort(this.signal, reason)
    }
  }

  return { AbortController, AbortSignal }
}
