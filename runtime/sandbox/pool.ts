import { loadedAtFirstCall } from '../core/first-call.ts'
import type { Confine } from '../core/permission.ts'
import { processWide } from '../core/process-wide.ts'
import type { SandboxConfig } from './config.ts'
import type { Runner } from './runner.ts'
import type { Launch } from './spawn.ts'

const MAX_RUNNERS = 4

/** Starting a process costs as much as dozens of quick calls, so the pool grows only when its queue stands still. */
const GROW_AFTER_MS = 25
const SPARE_IDLE_MS = 15_000
const LAST_IDLE_MS = 600_000

/** Keeps the first process's start out of dsh's boot. */
const WARM_AFTER_MS = 300

/** Starts a process from the caller's own files: the plugin that made the pool may be uninstalled by now. */
type Start = (onReady: () => void) => Runner

interface Waiter {
  readonly start: Start
  readonly resolve: (runner: Runner) => void
  readonly reject: (error: unknown) => void
}

/** Hands each process to one call at a time, first come, first served. */
class Pool {
  readonly #runners = new Set<Runner>()
  /** Each with the timer that retires it. The newest is used first, so that the others can age. */
  readonly #idle = new Map<Runner, NodeJS.Timeout>()
  readonly #inCall = new Set<Runner>()
  readonly #queue = new Set<Waiter>()
  #growth: NodeJS.Timeout | undefined
  #holders = 0

  constructor() {
    process.once('exit', () => this.#runners.forEach((runner) => runner.stop()))
  }

  hold(): void {
    this.#holders++
  }

  letGo(): void {
    if (--this.#holders > 0 || this.#queue.size > 0) return
    for (const runner of this.#runners) if (!this.#inCall.has(runner)) this.#retire(runner)
  }

  warm(start: Start): void {
    if (this.#holders > 0 && this.#runners.size === 0) this.#add(start)
  }

  async use<Result>(
    start: Start,
    signal: AbortSignal | undefined,
    work: (runner: Runner) => Promise<Result>,
  ): Promise<Result> {
    const runner = await this.#acquire(start, signal)
    return work(runner).finally(() => this.#inCall.delete(runner))
  }

  async #acquire(start: Start, signal: AbortSignal | undefined): Promise<Runner> {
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

  #rest(runner: Runner): void {
    const lifetime = this.#idle.size === 0 && this.#holders > 0 ? LAST_IDLE_MS : SPARE_IDLE_MS
    this.#idle.set(runner, setTimeout(() => this.#retire(runner), lifetime).unref())
    this.#dispatch()
  }

  #dispatch(): void {
    for (const waiter of this.#queue) {
      const runner = [...this.#idle.keys()].at(-1)
      if (!runner) break
      clearTimeout(this.#idle.get(runner))
      this.#idle.delete(runner)
      this.#inCall.add(runner)
      this.#queue.delete(waiter)
      waiter.resolve(runner)
      this.#stopGrowing()
    }
    if (this.#queue.size === 0) return this.#stopGrowing()
    if (this.#runners.size === 0) this.#grow()
    // This timer is also what keeps Node running while a call waits: the processes themselves never do.
    if (this.#queue.size > 0) this.#growth ??= setInterval(() => this.#grow(), GROW_AFTER_MS)
  }

  #grow(): void {
    const [first] = this.#queue
    const isStarting = [...this.#runners].some((runner) => !runner.hasStarted)
    if (first && !isStarting && this.#runners.size < MAX_RUNNERS) this.#add(first.start)
  }

  #stopGrowing(): void {
    clearInterval(this.#growth)
    this.#growth = undefined
  }

  #add(start: Start): void {
    let runner: Runner
    try {
      runner = start(() => this.#rest(runner))
    } catch (error) {
      return this.#failToStart(error)
    }
    this.#runners.add(runner)
    void runner.ended.then((error) => {
      // One that the pool has retired itself needs nothing more.
      if (!this.#runners.has(runner)) return
      this.#retire(runner)
      if (!runner.hasStarted) return this.#failToStart(error)
      this.warm(start)
      this.#dispatch()
    })
  }

  /** A process that cannot start is not tried again without end: each failure costs a waiting call. */
  #failToStart(error: unknown): void {
    const [first] = this.#queue
    if (!first || this.#runners.size > 0) return
    this.#queue.delete(first)
    first.reject(error)
    this.#dispatch()
  }

  #retire(runner: Runner): void {
    clearTimeout(this.#idle.get(runner))
    this.#idle.delete(runner)
    this.#runners.delete(runner)
    runner.stop()
  }
}

/** A process's memory cap and its confinement are fixed at its start, so plugins share a pool when both are the same. */
function poolFor({ memoryLimitMb, isConfined }: Omit<Launch, 'argv'>): Pool {
  const pools = processWide('sandbox-pools@3', () => new Map<string, Pool>())
  const key = `${memoryLimitMb} ${isConfined}`
  const pool = pools.get(key) ?? new Pool()
  pools.set(key, pool)
  return pool
}

export const planLaunch: (memoryLimitMb: number, confine: Confine | undefined) => Promise<Launch> = loadedAtFirstCall(
  async () => (await import('./spawn.ts')).planLaunch,
)

const starterOf = loadedAtFirstCall(async () => {
  const { Runner } = await import('./runner.ts')
  return (launch: Launch): Start =>
    (onReady) =>
      new Runner(launch, onReady)
})

/**
 * Warms one process, so that the first call is quick. Call the returned function when no tool is left: once every
 * holder has, the idle processes end. `ctx.effect(() => holdSandbox(config, confine))` does that on unloading.
 */
export function holdSandbox({ memoryLimitMb }: Pick<SandboxConfig, 'memoryLimitMb'>, confine?: Confine): () => void {
  const held = [true, false].map((isConfined) => poolFor({ memoryLimitMb, isConfined }))
  for (const pool of held) pool.hold()
  const warm = async (): Promise<void> => {
    const launch = await planLaunch(memoryLimitMb, confine)
    poolFor(launch).warm(await starterOf(launch))
  }
  // What stops the warming will stop the first call too, which can report it.
  const warming = setTimeout(() => warm().catch(() => {}), WARM_AFTER_MS).unref()
  return () => {
    clearTimeout(warming)
    for (const pool of held.splice(0)) pool.letGo()
  }
}

export async function withRunner<Result>(
  launch: Launch,
  signal: AbortSignal | undefined,
  work: (runner: Runner) => Promise<Result>,
): Promise<Result> {
  return poolFor(launch).use(await starterOf(launch), signal, work)
}
