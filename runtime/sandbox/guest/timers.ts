import type { Guest } from './guest.ts'

type Schedule = (callback: (...args: unknown[]) => void, ms?: number, ...args: unknown[]) => object
type Cancel = (id: unknown) => void

interface TimersModule {
  readonly setTimeout: Schedule
  readonly setInterval: Schedule
  readonly clearTimeout: Cancel
  readonly clearInterval: Cancel
}

export function timersModule({ host }: Guest): TimersModule {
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

  function scheduler(repeats: boolean): Schedule {
    return (callback, ms, ...args) => {
      if (typeof callback !== 'function') throw new TypeError('The "callback" argument must be of type function.')
      return new Timeout(host('setTimer', () => callback(...args), Number(ms), repeats))
    }
  }

  const cancel: Cancel = (id) => host('clearTimer', Number(id))
  return { setTimeout: scheduler(false), setInterval: scheduler(true), clearTimeout: cancel, clearInterval: cancel }
}
