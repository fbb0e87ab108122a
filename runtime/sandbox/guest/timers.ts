import type { Guest } from './guest.ts'

type Schedule = (callback: (...args: unknown[]) => void, ms?: number, ...args: unknown[]) => object
type Cancel = (id: unknown) => void

interface TimersModule {
  readonly setTimeout: Schedule
  readonly setInterval: Schedule
  readonly clearTimeout: Cancel
  readonly clearInterval: Cancel
  readonly performance: { readonly timeOrigin: number; now(): number }
  readonly clearImmediate: Cancel
  setImmediate(callback: (...args: unknown[]) => void, ...args: unknown[]): object
  queueMicrotask(callback: () => void): void
}

export function timersModule({ host, callbacks, nextId }: Guest): TimersModule {
  /** As in Node. No timer outlives its call, so `ref` and `unref` have nothing to change. */
  class Timeout {
    readonly #id: number

    constructor(id: number) {
      this.#id = id
    }

    ref(): this {
      return this
    }

    unref(): this {
      return this
    }

    [Symbol.toPrimitive](): number {
      return this.#id
    }
  }

  const running = new Set<number>()

  function forget(id: number): boolean {
    return running.delete(id) && callbacks.delete(id)
  }

  function scheduler(repeats: boolean): Schedule {
    return (callback, ms, ...args) => {
      if (typeof callback !== 'function') throw new TypeError('The "callback" argument must be of type function.')
      const id = nextId()
      callbacks.set(id, () => {
        if (!repeats) forget(id)
        callback(...args)
      })
      running.add(id)
      host('setTimer', id, Number(ms), repeats)
      return new Timeout(id)
    }
  }

  const cancel: Cancel = (id) => void (forget(Number(id)) && host('clearTimer', Number(id)))
  const started = host<number>('now')
  return {
    setTimeout: scheduler(false),
    setInterval: scheduler(true),
    setImmediate: (callback, ...args) => scheduler(false)(callback, 0, ...args),
    clearImmediate: cancel,
    clearTimeout: cancel,
    clearInterval: cancel,
    performance: { timeOrigin: Date.now(), now: () => host<number>('now') - started },
    queueMicrotask: (callback) => void Promise.resolve().then(() => callback()),
  }
}
