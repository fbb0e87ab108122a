import { MAX_ITEMS, MAX_VALUE_BYTES } from '../config.ts'
import { Excerpt, NEWLINE, fairShare } from './excerpt.ts'
import { type FileChange, applyHeaderLine, pathInBothHalves } from './patch-header.ts'

export interface Changes {
  files: FileChange[]
  totalFiles: number
  totalInsertions: number
  totalDeletions: number
  /** Whether a file or a part of a patch is missing. The totals are exact either way. */
  truncated: boolean
}

interface Section {
  readonly file: FileChange
  readonly excerpt: Excerpt | undefined
  lines: number
}

/** Patches are not cut below this to make room for more. Later files then get none, and `skip` reaches them. */
const LEAST_SHARE = 16 * 1024

const FILE_START = 'diff --git '
const UNMERGED = '* Unmerged path '
const [PLUS, MINUS, AT, FILE_START_BYTE, UNMERGED_BYTE] = Buffer.from('+-@d*')

/**
 * Reads `git diff --patch` as it streams. Names, states and counts all come from the patch, because asking git for
 * --numstat too makes it compare every file twice.
 */
export class PatchReader {
  readonly #offset: number | undefined
  readonly #skip: number
  readonly #sections: Section[] = []
  readonly #totals = { totalFiles: 0, totalInsertions: 0, totalDeletions: 0 }
  #section: Section | undefined
  #share = MAX_VALUE_BYTES
  #isFull = false
  #keptBytes = 0
  #inHunks = false
  #atLineStart = true
  #unfinishedLine: Buffer | undefined

  /** `offset` is the number of lines to skip in each patch. Without it, no patch is kept. `skip` counts files. */
  constructor(offset?: number, skip = 0) {
    this.#skip = skip
    this.#offset = offset
  }

  readonly push = (next: Buffer): void => {
    const chunk = this.#unfinishedLine ? Buffer.concat([this.#unfinishedLine, next]) : next
    this.#unfinishedLine = undefined
    for (let at = 0; at < chunk.length;) {
      const section = this.#inHunks ? this.#section : undefined
      at = section ? this.#readHunks(section, chunk, at) : this.#readHeaderLine(chunk, at)
    }
    if (this.#keptBytes > 2 * MAX_VALUE_BYTES) this.#shareOut()
  }

  finish(): Changes {
    this.#shareOut()
    const files = this.#sections.map(({ file, excerpt, lines }): FileChange => {
      const modes = file.newMode ? {} : { oldMode: undefined }
      if (!excerpt || lines === 0) return { ...file, ...modes }
      return { ...file, ...modes, patch: excerpt.text(), patchLines: lines, patchCut: excerpt.isCut || undefined }
    })
    const truncated = this.#skip + files.length < this.#totals.totalFiles || files.some((file) => file.patchCut)
    return { files, ...this.#totals, truncated }
  }

  #readHunks(section: Section, chunk: Buffer, from: number): number {
    let at = from
    let [insertions, deletions, lines] = [0, 0, 0]
    let atLineStart = this.#atLineStart
    while (at < chunk.length) {
      if (atLineStart) {
        const mark = chunk[at]
        if (mark === PLUS) insertions++
        else if (mark === MINUS) deletions++
        else if (mark === FILE_START_BYTE || mark === UNMERGED_BYTE) break
        lines++
      }
      const end = chunk.indexOf(NEWLINE, at)
      atLineStart = end !== -1
      at = atLineStart ? end + 1 : chunk.length
    }
    this.#atLineStart = atLineStart
    this.#inHunks = at === chunk.length
    section.file.insertions += insertions
    section.file.deletions += deletions
    this.#totals.totalInsertions += insertions
    this.#totals.totalDeletions += deletions
    this.#keep(section, lines, chunk, from, at)
    return at
  }

  #readHeaderLine(chunk: Buffer, from: number): number {
    if (chunk[from] === AT && this.#section?.lines) {
      this.#inHunks = true
      return from
    }
    const end = chunk.indexOf(NEWLINE, from)
    if (end === -1) {
      this.#unfinishedLine = chunk.subarray(from)
      return chunk.length
    }
    const line = chunk.toString('utf8', from, end)
    const section = this.#section
    if (line.startsWith(UNMERGED)) {
      this.#begin(line.slice(UNMERGED.length), 'unmerged')
    } else if (line.startsWith(FILE_START)) {
      const path = pathInBothHalves(line.slice(FILE_START.length))
      const continues = section && section.file.path === path
      this.#keep(continues ? section : this.#begin(path ?? '', 'modified'), 1, chunk, from, end + 1)
    } else if (section?.lines) {
      applyHeaderLine(section.file, line)
      this.#keep(section, 1, chunk, from, end + 1)
    } else if (section) {
      // Git does not quote an unmerged path, so one with a line break goes on here.
      section.file.path += `\n${line}`
    }
    return end + 1
  }

  #begin(path: string, status: FileChange['status']): Section {
    const isListed = this.#totals.totalFiles++ >= this.#skip && this.#sections.length < MAX_ITEMS
    const share = this.#isFull ? 0 : this.#share
    const excerpt = isListed && this.#offset !== undefined ? new Excerpt(this.#offset, share) : undefined
    this.#section = { file: { path, status, insertions: 0, deletions: 0 }, excerpt, lines: 0 }
    if (isListed) this.#sections.push(this.#section)
    return this.#section
  }

  #keep(section: Section, lines: number, chunk: Buffer, from: number, to: number): void {
    const { excerpt } = section
    section.lines += lines
    if (!excerpt) return
    this.#keptBytes -= excerpt.keptBytes
    excerpt.add(chunk, from, to)
    this.#keptBytes += excerpt.keptBytes
  }

  /** Cuts the longest patches first, so that one huge file leaves room for the rest. */
  #shareOut(): void {
    const excerpts = this.#sections.flatMap(({ excerpt }) => excerpt ?? [])
    let room = MAX_VALUE_BYTES
    const served = excerpts.filter(({ bytes }) => (room -= Math.min(bytes, LEAST_SHARE)) >= 0)
    this.#isFull = served.length < excerpts.length
    const sizes = served.map(({ bytes }) => bytes)
    this.#share = Math.min(this.#share, fairShare(sizes, MAX_VALUE_BYTES))
    for (const [index, excerpt] of excerpts.entries()) excerpt.shrink(index < served.length ? this.#share : 0)
    this.#keptBytes = excerpts.reduce((sum, { keptBytes }) => sum + keptBytes, 0)
  }
}
