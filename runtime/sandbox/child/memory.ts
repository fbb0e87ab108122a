// V8 limits the heap, but not buffers or native memory. For those, a second thread watches the size of the process.
import { once } from 'node:events'
import { getHeapStatistics, setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import { Worker } from 'node:worker_threads'
import { MB, garbageBytes, memoryBytes } from '../budgets.ts'

/** Past this growth, the last call's garbage is collected before the next call, which it must not count against. */
const TIDY_BYTES = 32 * MB
/** Node seldom gives memory back, so a process that has grown past this is replaced. */
const MAX_RESIDENT_BYTES = 256 * MB

/** Runs in the thread, from its source text. `ceiling[0]` is in megabytes, and 0 between calls. */
function watch(): void {
  const ceiling = process.getBuiltinModule('node:worker_threads').workerData as Int32Array
  const parent = process.ppid
  for (;;) {
    Atomics.wait(ceiling, 0, 0)
    const megabytes = Atomics.load(ceiling, 0)
    if (megabytes === 0 || Atomics.wait(ceiling, 0, megabytes, 5) !== 'timed-out') continue
    const isFull = process.memoryUsage.rss() > megabytes * 2 ** 20
    if (isFull) process.getBuiltinModule('node:fs').writeSync(2, 'out of memory')
    // A busy process does not notice that dsh is gone.
    if (isFull || process.ppid !== parent) process.kill(process.pid, 'SIGKILL')
  }
}

let collect: (() => void) | undefined

function collectGarbage(): void {
  if (!collect) {
    // Only for this one context: left on, the flag would give `gc` to every body.
    setFlagsFromString('--expose-gc')
    collect = runInNewContext('gc') as () => void
    setFlagsFromString('--no-expose-gc')
  }
  // The first only starts to free buffers, and the second waits for that.
  collect()
  collect()
}

const bufferBytes = (): number => getHeapStatistics().external_memory

function nativeBytes(): number {
  const { total_physical_size: heap, external_memory: buffers } = getHeapStatistics()
  return process.memoryUsage.rss() - heap - buffers
}

export class MemoryGuard {
  readonly online: Promise<unknown>
  readonly limit: number
  readonly #margin: number
  readonly #ceiling = new Int32Array(new SharedArrayBuffer(4))
  #residentAtStart = 0
  #buffersAtStart = 0
  #sweeps: { skipped: number; period: number; nativeAtLast: number } | undefined

  constructor(memoryLimitMb: number) {
    this.limit = memoryBytes(memoryLimitMb)
    this.#margin = garbageBytes(memoryLimitMb)
    // With streams of its own, it leaves this process's standard output in blocking mode.
    const thread = new Worker(`(${watch})()`, { eval: true, workerData: this.#ceiling, stdout: true, stderr: true })
    thread.on('exit', () => process.exit(1))
    this.online = once(thread, 'online')
  }

  start(): void {
    this.#residentAtStart = process.memoryUsage.rss()
    this.#buffersAtStart = bufferBytes()
    this.#sweeps = undefined
    Atomics.store(this.#ceiling, 0, Math.ceil((this.#residentAtStart + this.limit + this.#margin) / MB))
    Atomics.notify(this.#ceiling, 0)
  }

  /**
   * Called now and then while a body makes objects that hold native memory. Freed memory stays resident and is used
   * again, so growth shows the need only once: from then on, this collects at that same pace.
   */
  sweep(): void {
    this.#sweeps ??= { skipped: 0, period: Infinity, nativeAtLast: nativeBytes() }
    const { skipped, period, nativeAtLast } = this.#sweeps
    const isDue = skipped >= period || nativeBytes() - nativeAtLast >= TIDY_BYTES
    if (!isDue) {
      this.#sweeps.skipped++
      return
    }
    collectGarbage()
    this.#sweeps = { skipped: 0, period: skipped, nativeAtLast: nativeBytes() }
  }

  /** For a body that is waiting. Its buffers can then be counted exactly. */
  holdsTooMuch(): boolean {
    if (bufferBytes() - this.#buffersAtStart <= this.limit) return false
    collectGarbage()
    return bufferBytes() - this.#buffersAtStart > this.limit
  }

  /** For a body that has ended. A buffer that was never written to takes no room, so the thread has not seen it. */
  heldTooMuch(): boolean {
    return bufferBytes() - this.#buffersAtStart > this.limit + this.#margin
  }

  /** Returns false if the process should be replaced. */
  finish(): boolean {
    Atomics.store(this.#ceiling, 0, 0)
    if (process.memoryUsage.rss() - this.#residentAtStart > TIDY_BYTES || bufferBytes() > TIDY_BYTES) collectGarbage()
    return process.memoryUsage.rss() <= MAX_RESIDENT_BYTES
  }
}
