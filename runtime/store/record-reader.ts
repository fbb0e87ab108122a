import { statSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { messageOf } from '../core/errors.ts'
import { unreadable } from './damage.ts'
import { type Place, type StoredEntry, damagedEntry, readEntry } from './entry.ts'
import { namesIn, readText } from './files.ts'
import { type Layout, recordNamesIn } from './layout.ts'

/** Reads one location's records, at one stat for each that is unchanged. Such a record stays the same object. */
export class RecordReader {
  readonly #layout: Layout
  #known = new Map<string, { stamp: string; text: string; entry: StoredEntry }>()

  constructor(layout: Layout) {
    this.#layout = layout
  }

  read(): StoredEntry[] {
    const { folder, workspace } = this.#layout
    const known = this.#known
    this.#known = new Map()
    let places: Place[]
    try {
      places = recordNamesIn(folder).map((name) => ({ name, workspace, file: this.#layout.record(name) }))
    } catch (error) {
      return [damagedEntry({ name: basename(folder), workspace, file: folder }, unreadable(folder, messageOf(error)))]
    }
    return places.flatMap((place) => {
      const last = known.get(place.file)
      try {
        const stats = statSync(place.file, { throwIfNoEntry: false })
        if (!stats && hasOtherCase(place.file)) throw new Error('its name must end in .json, in small letters.')
        if (!stats) return []
        if (!stats.isFile()) throw new Error('it is not a file.')
        const stamp = `${stats.ino} ${stats.size} ${stats.ctimeMs}`
        const text = last?.stamp === stamp ? last.text : readText(place.file)
        const entry = last?.text === text ? last.entry : readEntry(place, () => text)
        this.#known.set(place.file, { stamp, text, entry })
        return entry
      } catch (error) {
        const entry = damagedEntry(place, unreadable(place.file, messageOf(error)))
        const same = last && last.entry.error === entry.error ? last.entry : entry
        this.#known.set(place.file, { stamp: '', text: '\0', entry: same })
        return same
      }
    })
  }

  /** File times are too coarse to decide a write on, so the next `read` opens every file. */
  distrustTimes(): void {
    for (const known of this.#known.values()) known.stamp = ''
  }
}

/** Windows and macOS open `tool.JSON` as `tool.json`, and Linux does not. */
function hasOtherCase(file: string): boolean {
  const name = basename(file)
  return namesIn(dirname(file)).some((other) => other !== name && other.toLowerCase() === name.toLowerCase())
}

/** Changes when a file in the folder is added, removed or replaced, but not when one is edited in place. */
export function folderStamp(folder: string): string {
  try {
    const stats = statSync(folder, { throwIfNoEntry: false })
    return `${stats?.ino} ${stats?.ctimeMs}`
  } catch {
    return 'unreadable'
  }
}
