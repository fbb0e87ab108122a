import { existsSync, readFileSync } from 'node:fs'
import { isRecord } from '../core/schema.ts'
import { readText } from './files.ts'
import { NAME_PATTERN, recordText } from './record.ts'

/** What dsh-custom-tool stored for one location. Its files are only ever read. */
export interface Originals {
  readonly file: string
  /** The text of each record in our format, by the name to file it under. */
  readonly records: ReadonlyMap<string, string>
  readonly error?: Error
}

const SETTINGS_KEY = 'custom-tools'

export async function originalGlobalTools(file: string): Promise<Originals | undefined> {
  // Most homes never had the original, and then the YAML parser stays out of the boot.
  if (!mentions(file, SETTINGS_KEY)) return undefined
  const { parse } = await import('yaml')
  return originals(file, () => parse(readText(file), { logLevel: 'error' })?.[SETTINGS_KEY])
}

export function originalWorkspaceTools(file: string): Originals | undefined {
  return existsSync(file) ? originals(file, () => JSON.parse(readText(file))) : undefined
}

function mentions(file: string, text: string): boolean {
  try {
    return readFileSync(file).includes(text)
  } catch {
    return false
  }
}

function originals(file: string, readSection: () => unknown): Originals | undefined {
  const records = new Map<string, string>()
  try {
    const section = readSection() ?? {}
    const tools = isRecord(section) ? (section.tools ?? []) : undefined
    if (!Array.isArray(tools)) throw new Error('it has no list named "tools"')
    tools.forEach((tool: unknown, index) => {
      const name = isRecord(tool) && typeof tool.name === 'string' ? tool.name : ''
      const canBeFiled = NAME_PATTERN.test(name) && !records.has(name)
      records.set(canBeFiled ? name : `imported-${index + 1}`, recordText(tool))
    })
    return records.size > 0 ? { file, records } : undefined
  } catch (cause) {
    const reason = (cause as Error).message.replace(/[.:]?(\n.*)?$/s, '')
    const error = new Error(`${reason}. To import its tools, repair it and restart dsh.`, { cause })
    return { file, records: new Map(), error }
  }
}
