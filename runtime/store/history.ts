import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readRecord } from './entry.ts'
import { namesIn, readText } from './files.ts'
import type { Journal } from './journal.ts'
import type { ParsedRecord } from './record.ts'

export const MAX_VERSIONS = 20

export interface Version extends ParsedRecord {
  /** Counts up from 1, and does not change when older versions are dropped. */
  readonly number: number
}

/** One tool's versions: a folder of its record's past files, byte for byte, so that a damaged one is kept too. */
export class History {
  readonly folder: string
  readonly #name: string
  readonly #journal: Journal

  constructor(folder: string, name: string, journal: Journal) {
    this.folder = folder
    this.#name = name
    this.#journal = journal
  }

  get exists(): boolean {
    return existsSync(this.folder)
  }

  /** The newest first. */
  numbers(): number[] {
    const numbers = namesIn(this.folder).flatMap((file) => /^([1-9]\d*)\.json$/.exec(file)?.[1] ?? [])
    return numbers.map(Number).toSorted((one, other) => other - one)
  }

  read(number: number): Version {
    const file = this.fileOf(number)
    return { number, ...readRecord({ name: this.#name, file }, () => readText(file)) }
  }

  /** Adds a record's file as the newest version, and drops the oldest beyond `limit`. */
  keep(file: string, limit: number = MAX_VERSIONS): void {
    const content = readFileSync(file)
    const numbers = this.numbers()
    const [newest = 0] = numbers
    // A process that was killed may have come this far already.
    if (newest > 0 && content.equals(readFileSync(this.fileOf(newest)))) return
    this.#journal.write(this.fileOf(newest + 1), content)
    for (const number of numbers.slice(limit - 1)) this.#journal.write(this.fileOf(number), undefined)
  }

  fileOf(number: number): string {
    return join(this.folder, `${number}.json`)
  }
}
