import { type BigIntStats, closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs'
import type { Format } from '../document/format.ts'
import type { Parser } from '../document/parse.ts'
import { OpenFile } from './open-file.ts'

const CHUNK_BYTES = 256 * 1024

interface Entry {
  readonly version: string
  readonly file: OpenFile
  /** Kept for as long as the file could change again without changing its timestamps. */
  bytes?: Buffer
}

/** Keeps the file that was read last. */
export class FileCache {
  #entry?: Entry

  load(path: string, format: Format, parse: Parser): OpenFile {
    const descriptor = openSync(path, 'r')
    try {
      const now = Date.now()
      const stats = fstatSync(descriptor, { bigint: true })
      const { dev, ino, size, mtimeNs, ctimeNs } = stats
      const version = [path, dev, ino, size, mtimeNs, ctimeNs, ...Object.values(format)].join(':')
      if (!this.#isCurrent(version, descriptor)) {
        this.#entry = undefined
        const bytes = readFileSync(descriptor)
        this.#entry = { version, bytes, file: new OpenFile(bytes, format, parse) }
      }
      if (hasSettled(stats, now)) this.#entry!.bytes = undefined
      return this.#entry!.file
    } finally {
      closeSync(descriptor)
    }
  }

  #isCurrent(version: string, descriptor: number): boolean {
    return this.#entry?.version === version && (!this.#entry.bytes || hasContent(descriptor, this.#entry.bytes))
  }
}

/** Whether the clock tick of the last change is over. Times in whole seconds may have the two-second tick of FAT. */
function hasSettled({ mtimeNs, mtimeMs, ctimeMs }: BigIntStats, now: number): boolean {
  const tickMs = mtimeNs % 1_000_000_000n === 0n ? 3000 : 200
  return now - Math.max(Number(mtimeMs), Number(ctimeMs)) > tickMs
}

function hasContent(descriptor: number, bytes: Buffer): boolean {
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES)
  for (let at = 0; ;) {
    const length = readSync(descriptor, chunk, 0, CHUNK_BYTES, at)
    if (length === 0) return at === bytes.length
    if (!chunk.subarray(0, length).equals(bytes.subarray(at, at + length))) return false
    at += length
  }
}
