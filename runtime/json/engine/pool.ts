import { EventEmitter, once } from 'node:events'
import type { Answer } from '../answer.ts'
import { EngineProcess } from './engine-process.ts'
import { type FileSource, type Job, isFileSource } from './job.ts'

const MAX_ENGINES = 4
const IDLE_MS = 5 * 60_000
/** A job waits for the engine that has its file only a little longer than reading the file again would take. */
const PATIENCE_MS = 1000
const PATIENCE_BYTES_PER_MS = 20_000

interface Slot {
  readonly engine: EngineProcess
  /** The file that the engine keeps parsed. */
  file?: FileSource
  isBusy: boolean
  idleTimer?: NodeJS.Timeout
}

/** Engine processes, started on demand. Each keeps one file, so the pool is also the cache. */
export class EnginePool {
  /** The one that was used longest ago comes first. */
  #slots: Slot[] = []
  readonly #events = new EventEmitter().setMaxListeners(0)

  async run(job: Job, signal: AbortSignal): Promise<Answer> {
    const slot = await this.#acquire(job, signal)
    try {
      signal.throwIfAborted()
      return await slot.engine.run(job, signal)
    } finally {
      slot.isBusy = false
      slot.idleTimer = setTimeout(() => slot.engine.stop(), IDLE_MS).unref()
      this.#slots = [...this.#slots.filter((other) => other !== slot), slot]
      this.#evict(job.limits.maxCacheBytes)
      this.#events.emit('change')
    }
  }

  stopIdle(): void {
    for (const { engine, isBusy } of this.#slots) if (!isBusy) engine.stop()
  }

  async #acquire(job: Job, signal: AbortSignal): Promise<Slot> {
    const file = isFileSource(job.source) ? job.source : undefined
    let isPatient = true
    const losePatience = (): void => {
      isPatient = false
      this.#events.emit('change')
    }
    const timer = setTimeout(losePatience, PATIENCE_MS + (file?.size ?? 0) / PATIENCE_BYTES_PER_MS)
    try {
      for (;;) {
        signal.throwIfAborted()
        const slot = this.#choose(job, file, isPatient)
        if (slot) {
          clearTimeout(slot.idleTimer)
          return Object.assign(slot, { isBusy: true, file: file ?? slot.file })
        }
        await once(this.#events, 'change', { signal }).catch(() => undefined)
      }
    } finally {
      clearTimeout(timer)
    }
  }

  #choose(job: Job, file: FileSource | undefined, isPatient: boolean): Slot | undefined {
    this.#slots = this.#slots.filter(({ engine }) => engine.isAlive)
    const idle = this.#slots.filter(({ isBusy }) => !isBusy)
    const hasFile = (slot: Slot): boolean => slot.file?.path === file?.path
    if (file && isPatient && this.#slots.some(hasFile)) return idle.find(hasFile)
    const suitable = idle.find(hasFile) ?? idle.find((slot) => !slot.file || !file)
    if (suitable || this.#slots.length >= MAX_ENGINES) return suitable ?? idle[0]
    const slot = { engine: new EngineProcess(job), isBusy: false }
    this.#slots.push(slot)
    return slot
  }

  /** Ending the process is the one sure way to give a document's memory back. */
  #evict(maxCacheBytes: number): void {
    let kept = 0
    for (const { engine, file, isBusy } of this.#slots.toReversed()) {
      if (!file || isBusy || !engine.isAlive) continue
      if (kept + file.size > maxCacheBytes) engine.stop()
      else kept += file.size
    }
  }
}
