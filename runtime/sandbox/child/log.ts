import { shorten } from '../../core/text.ts'
import { EARLY_LOG_LINES, type LogLine } from '../protocol.ts'

const MAX_LINE_CHARS = 2000

/** Of each end of the output. */
const KEPT_CHARS = 4000
const KEPT_LINES = 100

/** A call's console output: its start and its end, however much there is in between. */
export class Log {
  readonly #head: LogLine[] = []
  readonly #tail: LogLine[] = []
  #headChars = 0
  #tailChars = 0
  #dropped = 0

  /** Gives the line back if it is one of the first, which are always kept. */
  add(level: LogLine['level'], whole: string): LogLine | undefined {
    // The copy lets go of the long string, which a slice would keep alive.
    const text = whole.length > MAX_LINE_CHARS ? Buffer.from(shorten(whole, MAX_LINE_CHARS)).toString() : whole
    if (this.#headChars < KEPT_CHARS && this.#head.length < EARLY_LOG_LINES) {
      this.#head.push({ level, text })
      this.#headChars += text.length
      return { level, text }
    }
    this.#tail.push({ level, text })
    this.#tailChars += text.length
    while (this.#tailChars > KEPT_CHARS || this.#tail.length > KEPT_LINES) {
      this.#tailChars -= this.#tail.shift()?.text.length ?? 0
      this.#dropped++
    }
    return undefined
  }

  lines(): LogLine[] {
    const gap: LogLine[] = this.#dropped > 0 ? [{ level: 'log', text: `[${this.#dropped} lines left out]` }] : []
    return [...this.#head, ...gap, ...this.#tail]
  }
}
