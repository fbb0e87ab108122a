import { isRecord } from '@dsh-kit/runtime/host'
import { type Store, type StoredEntry, parseRecord, readEntry } from '@dsh-kit/runtime/store'

/** The `tools` of the plugin's config, read as records, so that a bad one is listed like a damaged file. */
export class ConfigTools {
  readonly #store: Store
  readonly #asWritten: readonly StoredEntry[]
  #entries: readonly StoredEntry[]

  constructor(tools: readonly unknown[], store: Store) {
    this.#store = store
    this.#entries = this.#asWritten = entriesOf(tools)
  }

  /** With the switches and samples that the user set on the page. An unchanged one stays the same object. */
  read(): readonly StoredEntry[] {
    if (this.#asWritten.length === 0) return []
    const states = this.#store.configStates.read()
    this.#entries = this.#asWritten.map((entry, index) => {
      const { enabled = entry.tool.enabled, sample = entry.tool.sample } = states.get(entry.name) ?? {}
      const last = this.#entries[index]
      const isUnchanged = last?.tool.enabled === enabled && last.tool.sample === sample
      return isUnchanged ? last : { ...entry, tool: { ...entry.tool, enabled, sample } }
    })
    return this.#entries
  }

  includes({ file }: StoredEntry): boolean {
    return this.#asWritten.some((entry) => entry.file === file)
  }

  named(name: string): StoredEntry | undefined {
    return this.#asWritten.find((entry) => entry.name === name)
  }
}

function entriesOf(tools: readonly unknown[]): StoredEntry[] {
  const names = new Set<string>()
  return tools.map((tool, index) => {
    const given = parseRecord(tool).tool.name
    const name = given && !names.has(given) ? given : `config-${index + 1}`
    names.add(name)
    // Whatever it says of itself, the user wrote it.
    const text = (): string => JSON.stringify(isRecord(tool) ? { ...tool, source: 'user' } : tool)
    return readEntry({ name, file: `tools[${index}] in the config` }, text)
  })
}
