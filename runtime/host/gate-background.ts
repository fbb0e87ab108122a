// Follows commands that run on after their tool has returned. Each is followed in stretches, so that what is edited
// meanwhile is in its next snapshot.
import type { Company, Ending, Stretch, Watch } from '../core/gate.ts'

const SHORTEST_STRETCH_MS = 2000
const LONGEST_STRETCH_MS = 300_000
/** A stretch lasts this many times what it took to begin, and this share of the command's time so far. */
const STRETCH_PER_COST = 20
const STRETCH_PER_AGE = 1 / 30
const WITHOUT_JOB_MS = { briefly: 30_000, long: 3_600_000 }

export class BackgroundCommand {
  readonly agent: object
  isOver = false
  readonly #watch: Watch
  readonly #isJobRunning: (() => boolean) | undefined
  readonly #startedAt = performance.now()
  #stretch: Stretch
  #renewAt = this.#startedAt + SHORTEST_STRETCH_MS
  #hasActed = false

  constructor(agent: object, watch: Watch, stretch: Stretch, isJobRunning: (() => boolean) | undefined) {
    this.agent = agent
    this.#watch = watch
    this.#stretch = stretch
    this.#isJobRunning = isJobRunning
  }

  get isDue(): boolean {
    return performance.now() >= this.#renewAt || !this.#mayBeRunning()
  }

  /** Ends the stretch. The next one begins first, so that no moment is left uncovered. */
  async renew(company: Company): Promise<Ending> {
    const start = performance.now()
    const wasDue = this.isDue
    const next = this.#mayBeRunning() ? await this.#watch.begin() : undefined
    const { note, hasActed } = await this.#stretch.end(company)
    // With no job to ask, a quick command is taken to be done once it has acted and then kept still.
    const isDone = !this.#isJobRunning && this.#watch.outlasts === 'briefly' && this.#hasActed && !hasActed && wasDue
    this.#hasActed ||= hasActed
    this.isOver = !next || next.isIdle === true || isDone
    if (next) this.#stretch = next
    const lastNote = next && this.isOver ? (await next.end(company)).note : undefined

    const now = performance.now()
    const length = Math.max(
      SHORTEST_STRETCH_MS,
      (now - start) * STRETCH_PER_COST,
      (now - this.#startedAt) * STRETCH_PER_AGE,
    )
    this.#renewAt = now + Math.min(length, LONGEST_STRETCH_MS)
    return { note: note ?? lastNote, hasActed }
  }

  #mayBeRunning(): boolean {
    return (
      this.#isJobRunning?.() ?? performance.now() - this.#startedAt < WITHOUT_JOB_MS[this.#watch.outlasts ?? 'briefly']
    )
  }
}
