export const NEWLINE = 0x0a

/** The start of a text that arrives in pieces, after skipping some of its lines. */
export class Excerpt {
  /** The size of all that came after the skipped lines, kept or not. */
  bytes = 0
  #linesToSkip: number
  #limit: number
  #kept: Buffer[] = []

  constructor(linesToSkip: number, limit: number) {
    this.#linesToSkip = linesToSkip
    this.#limit = limit
  }

  get keptBytes(): number {
    return Math.min(this.bytes, this.#limit)
  }

  get isCut(): boolean {
    return this.bytes > this.#limit
  }

  add(chunk: Buffer, from = 0, to: number = chunk.length): void {
    let start = from
    for (; this.#linesToSkip > 0; this.#linesToSkip--) {
      start = chunk.indexOf(NEWLINE, start) + 1
      if (start === 0 || start > to) return
    }
    const room = this.#limit - this.bytes
    // Copied, so that a few bytes do not keep a whole chunk alive.
    if (room > 0) this.#kept.push(Buffer.copyBytesFrom(chunk, start, Math.min(to - start, room)))
    this.bytes += to - start
  }

  shrink(limit: number): void {
    if (limit < this.keptBytes) this.#kept = [Buffer.concat(this.#kept, limit)]
    this.#limit = Math.min(limit, this.#limit)
  }

  text(): string {
    const kept = Buffer.concat(this.#kept)
    return this.isCut ? endAtLine(kept) : kept.toString()
  }
}

/** Drops the unfinished last line, unless that is most of the text. */
export function endAtLine(bytes: Buffer): string {
  const end = bytes.lastIndexOf(NEWLINE) + 1
  return end > bytes.length / 2 ? bytes.toString('utf8', 0, end) : bytes.toString().replace(/\uFFFD$/, '')
}

/** The largest size to which items can be cut so that together they fit. Smaller ones stay whole. */
export function fairShare(sizes: readonly number[], budget: number): number {
  let left = budget
  for (const [index, size] of sizes.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (sizes.length - index))
    if (size > share) return Math.max(share, 0)
    left -= size
  }
  return Infinity
}

export function countNewlines(text: string | Buffer): number {
  let count = 0
  for (let at = text.indexOf('\n'); at !== -1; at = text.indexOf('\n', at + 1)) count++
  return count
}
