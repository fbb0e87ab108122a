import { processWide } from '../core/process-wide.ts'
import type { SandboxConfig } from './config.ts'
import { Runner } from './runner.ts'

const MAX_RUNNERS = 4

/** Starting a process costs as much as dozens of quick calls, so the pool grows only when its queue stands still. */
const GROW_AFTER_MS = 25
const SPARE_IDLE_MS = 15_000
const LAST_IDLE_MS = 600_000

/** Keeps the first process's start out of dsh's boot. */
const WARM_AFTER_MS = 300

interface Waiter {
  /** Starts a process from the caller's own files: the plugin that made the pool may be uninstalled by now. */
  readonly start: () => Runner
  readonly resolve: (runner: Runner) => void
  readonly reject: (error: unknown) => void
}

/** Hands each process to one call at a time, first come, first served. */
class Pool {
  readonly #runners = new Set<Runner>()
  /** Each with the timer that retires it. The newest is used first, so that the others can age. */
  readonly #idle = new Map<Runner, NodeJS.Timeout>()
  readonly #queue = new Set<Waiter>()
  #growth: NodeJS.Timeout | undefined
  #holders = 0

  constructor() {
    process.once('exit', () => this.#runners.forEach((runner) => runner.stop()))
  }

  hold(start: () => Runner): () => void {
    this.#holders++
    const warming = setTimeout(() => this.#runners.size === 0 && this.#add(start), WARM_AFTER_MS).unref()
    let isHeld = true
    return () => {
      if (!isHeld) return
      isHeld = false
      clearTimeout(warming)
      if (--this.#holders > 0 || this.#queue.size > 0) return
      for (const runner of this.#runners) if (this.#idle.has(runner) || !runner.isReady) this.#retire(runner)
    }
  }

  async acquire(start: () => Runner, signal: AbortSignal | undefined): Promise<Runner> {
    signal?.throwIfAborted()
    const { promise, resolve, reject } = Promise.withResolvers<Runner>()
    const waiter = { start, resolve, reject }
    const leave = (): void => {
      this.#queue.delete(waiter)
      reject(signal?.reason)
      this.#dispatch()
    }
    signal?.addEventListener('abort', leave)
    this.#queue.add(waiter)
    this.#dispatch()
    return promise.finally(() => signal?.removeEventListener('abort', leave))
  }

  release(runner: Runner): void {
    if (runner.isStopped) this.#runners.delete(runner)
    else {
      const lifetime = this.#idle.size === 0 && this.#holders > 0 ? LAST_IDLE_MS : SPARE_IDLE_MS
      this.#idle.set(runner, setTimeout(() => this.#retire(runner), lifetime).unref())
    }
    this.#dispatch()
  }

  #dispatch(): void {
    for (const waiter of this.#queue) {
      const runner = [...this.#idle.keys()].at(-1)
      if (!runner) break
      clearTimeout(this.#idle.get(runner))
      this.#idle.delete(runner)
      this.#queue.delete(waiter)
      waiter.resolve(runner)
      this.#stopGrowing()
    }
    if (this.#queue.size === 0) return this.#stopGrowing()
    if (this.#runners.size === 0) this.#grow()
    // This timer is also what keeps Node running while a call waits: the processes themselves never do.
    this.#growth ??= setInterval(() => this.#grow(), GROW_AFTER_MS)
  }

  #grow(): void {
    const [first] = this.#queue
    const isStarting = [...this.#runners].some((runner) => !runner.isReady)
    if (first && !isStarting && this.#runners.size < MAX_RUNNERS) this.#add(first.start)
  }

  #stopGrowing(): void {
    clearInterval(this.#growth)
    this.#growth = undefined
  }

  #add(start: () => Runner): void {
    const runner = start()
    this.#runners.add(runner)
    void runner.ready.then(() => this.release(runner))
    void runner.ended.then((error) => {
      this.#retire(runner)
      // One that never started is not tried again without end: each failure costs a waiting call.
      const [first] = this.#queue
      if (first && !runner.isReady && this.#runners.size === 0) {
        this.#queue.delete(first)
        first.reject(error)
      }
      this.#dispatch()
    })
  }

  #retire(runner: Runner): void {
    clearTimeout(this.#idle.get(runner))
    this.#idle.delete(runner)
    this.#runners.delete(runner)
    runner.stop()
  }
}

/** A process's memory cap is fixed at its start, so plugins share a pool when their `memoryLimitMb` is the same. */
function poolFor(memoryLimitMb: number): Pool {
  const pools = processWide('sandbox-pools@1', () => new Map<number, Pool>())
  const pool = pools.get(memoryLimitMb) ?? new Pool()
  pools.set(memoryLimitMb, pool)
  return pool
}

/**
 * Warms one process, so that the first call is quick. Call the returned function when no tool is left: once every
 * holder has, the idle processes end. `ctx.effect(() => holdSandbox(config))` does that on unloading.
 */
export function holdSandbox({ memoryLimitMb }: Pick<SandboxConfig, 'memoryLimitMb'>): () => void {
  return poolFor(memoryLimitMb).hold(() => new Runner(memoryLimitMb))
}

export async function withRunner<Result>(
  memoryLimitMb: number,
  signal: AbortSignal | undefined,
  use: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  const pool = poolFor(memoryLimitMb)
  const runner = await pool.acquire(() => new Runner(memoryLimitMb), signal)
  try {
    return await use(runner)
  } finally {
    pool.release(runner)
  }
}
