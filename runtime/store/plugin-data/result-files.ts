// The files of a plugin's results. Each lies in a folder named for its content, until it is old or room runs out.
import { hash } from 'node:crypto'
import { mkdir, readdir, rm, stat, utimes, writeFile } from 'node:fs/promises'
import { join, win32 } from 'node:path'

const HOUR_MS = 3_600_000
const MAX_AGE_MS = 30 * 24 * HOUR_MS
const MAX_BYTES = 1024 ** 3
/** Pruning reads every folder, so within an hour it waits for this much to be saved. */
const BYTES_BETWEEN_PRUNINGS = MAX_BYTES / 10

interface SavedResult {
  readonly folder: string
  readonly savedAt: number
  readonly bytes: number
}

export class ResultFiles {
  readonly #root: string
  #prunedAt = 0
  #bytesSincePruning = 0

  constructor(root: string) {
    this.#root = root
  }

  async save(name: string, bytes: Uint8Array): Promise<string> {
    const folder = join(this.#root, hash('sha256', bytes).slice(0, 16))
    const path = join(folder, safeFileName(name))
    await mkdir(folder, { recursive: true, mode: 0o700 })
    // A result that is given again is as good as new.
    await utimes(folder, new Date(), new Date())
    await writeFile(path, bytes, { mode: 0o600 })
    this.#bytesSincePruning += bytes.length
    if (Date.now() - this.#prunedAt > HOUR_MS || this.#bytesSincePruning > BYTES_BETWEEN_PRUNINGS) await this.#prune()
    return path
  }

  /** Those of the last hour always stay, because the model may be about to read them. */
  async #prune(): Promise<void> {
    this.#prunedAt = Date.now()
    this.#bytesSincePruning = 0
    const names = await readdir(this.#root)
    const measured = await Promise.allSettled(names.map((name) => measure(join(this.#root, name))))
    const results = measured.flatMap((outcome) => (outcome.status === 'fulfilled' ? [outcome.value] : []))
    let total = 0
    for (const { folder, savedAt, bytes } of results.toSorted((a, b) => b.savedAt - a.savedAt)) {
      total += bytes
      const age = Date.now() - savedAt
      const isDue = age > MAX_AGE_MS || (total > MAX_BYTES && age > HOUR_MS)
      // One that is open in a viewer on Windows goes the next time.
      if (isDue) await rm(folder, { recursive: true, force: true }).catch(() => {})
    }
  }
}

/** Fails for a stray file, and for a folder that another dsh has just pruned. */
async function measure(folder: string): Promise<SavedResult> {
  const files = await Promise.all((await readdir(folder)).map((name) => stat(join(folder, name))))
  const { mtimeMs } = await stat(folder)
  return { folder, savedAt: mtimeMs, bytes: files.reduce((sum, { size }) => sum + size, 0) }
}

/** The name may come from a server or from the model. */
function safeFileName(name: string): string {
  const plain = win32.basename(name).replace(/[^\p{L}\p{N}._-]+/gu, '_')
  return plain.replace(/^\.*$|^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, 'file').slice(-80)
}
