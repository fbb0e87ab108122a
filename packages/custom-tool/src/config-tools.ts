import { isRecord } from '@dsh-kit/runtime/host'
import { type StoredEntry, readEntry } from '@dsh-kit/runtime/store'

/** The `tools` of the plugin's config, read as records, so that a bad one is listed like a damaged file. */
export function configEntries(tools: readonly unknown[]): StoredEntry[] {
  const names = new Set<string>()
  return tools.map((tool, index) => {
    const given = isRecord(tool) && typeof tool.name === 'string' ? tool.name : ''
    const name = given && !names.has(given) ? given : `config-${index + 1}`
    names.add(name)
    // Whatever it says of itself, the user wrote it.
    const text = (): string => JSON.stringify(isRecord(tool) ? { ...tool, source: 'user' } : tool)
    return readEntry({ name, file: `tools[${index}] in the config` }, text)
  })
}
