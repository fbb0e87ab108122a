import type { Guest } from './guest.ts'

type Schedule = (callback: (...args: unknown[]) => void, ms?: number, ...args: unknown[]) => number
type Cancel = (id: unknown) => void

interface TimersModule {
  readonly setTimeout: Schedule
  readonly setInterval: Schedule
  readonly clearTimeout: Cancel
  readonly clearInterval: Cancel
}

export function timersModule({ host }: Guest): TimersModule {
  function scheduler(repeats: boolean): Schedule {
    return (callback, ms, ...args) => {
      if (typeof callback !== 'function') throw new TypeError('The "callback" argument must be of type function.')
      return host<number>('setTimer', () => callback(...args), Number(ms), repeats)
    }
  }

  const cancel: Cancel = (id) => host('clearTimer', Number(id))
  return { setTimeout: scheduler(false), setInterval: scheduler(true), clearTimeout: cancel, clearInterval: cancel }
}
