// JSON values in a folder, one file each, so that a damaged file costs one key.
import { hash } from 'node:crypto'
import { existsSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { ToolError, messageOf } from '../../core/errors.ts'
import { normalizeResult } from '../../core/result.ts'
import { type Json, isRecord } from '../../core/schema.ts'
import type { StoredValues } from '../../core/store.ts'
import { moveDurably, namesIn, readText, writeAtomically } from '../files.ts'
import { withLock } from '../lock.ts'

const FORMAT_VERSION = 1
const MAX_VALUE_BYTES = 16 * 1024 * 1024

export class ValueFolder implements StoredValues {
  readonly #folder: string
  readonly #lockFile: string

  constructor(folder: string, lockFile: string) {
    this.#folder = folder
    this.#lockFile = lockFile
  }

  get<Value = Json>(key: string): Value | undefined {
    return readRecord(this.#fileOf(key))?.value as Value | undefined
  }

  /** Damaged records are left out. `get` reports them. */
  keys(): string[] {
    const files = namesIn(this.#folder).filter((name) => name.endsWith('.json'))
    const keys = files.map((name) => soundRecord(join(this.#folder, name))?.key)
    return [...new Set(keys.filter((key) => key !== undefined))].toSorted()
  }

  async set(key: string, value: unknown): Promise<void> {
    await withLock(this.#lockFile, () => this.#write(key, value))
  }

  update<Value = Json>(
    key: string,
    change: (value: Value | undefined) => Value | undefined,
  ): Promise<Value | undefined> {
    return withLock(this.#lockFile, () => {
      const value = change(this.get<Value>(key))
      this.#write(key, value)
      return value
    })
  }

  delete(key: string): Promise<void> {
    return this.set(key, undefined)
  }

  #write(key: string, value: unknown): void {
    const file = this.#fileOf(key)
    const text = value === undefined ? undefined : recordText(key, value)
    // What cannot be read may still be the user's only copy.
    if (existsSync(file) && !soundRecord(file))
      moveDurably(file, join(this.#folder, 'damaged', `${Date.now()}-${basename(file)}`))
    if (text === undefined) rmSync(file, { force: true })
    else writeAtomically(file, text)
  }

  /** The digest keeps any two keys apart on any file system. The rest is for people who look. */
  #fileOf(key: string): string {
    const readable = key.replace(/[^\w-]+/g, '_').slice(0, 40)
    return join(this.#folder, `${readable}-${hash('sha256', JSON.stringify(key)).slice(0, 16)}.json`)
  }
}

interface StoredRecord {
  readonly key: string
  readonly value: unknown
}

function recordText(key: string, value: unknown): string {
  const text = `${JSON.stringify({ formatVersion: FORMAT_VERSION, key, value: normalizeResult(value, 'The value to store') }, null, 2)}\n`
  if (Buffer.byteLength(text) <= MAX_VALUE_BYTES) return text
  const problem = `The value for ${JSON.stringify(key)} is over 16 MiB, and was not stored.`
  throw new ToolError('STORE_VALUE_TOO_LARGE', problem, 'Split it between keys, or keep a file in store.folder.')
}

function readRecord(file: string): StoredRecord | undefined {
  try {
    const record: unknown = JSON.parse(readText(file))
    if (!isRecord(record) || typeof record.key !== 'string') throw new Error('it is not a record of the store')
    if (record.formatVersion !== FORMAT_VERSION) throw new Error('a later version of the plugin wrote it')
    return { key: record.key, value: record.value }
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code === 'ENOENT') return undefined
    const problem = `${file} cannot be read: ${messageOf(cause).replace(/\.$/, '')}.`
    throw new ToolError('STORE_DAMAGED', problem, 'Ask the user to repair or delete that file.', { cause })
  }
}

function soundRecord(file: string): StoredRecord | undefined {
  try {
    return readRecord(file)
  } catch {
    return undefined
  }
}
