// Copies in the tools of dsh-custom-tool, the plugin that ours replaces. Its files are only ever read.
import { existsSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { messageOf } from '../../core/errors.ts'
import { isRecord } from '../../core/schema.ts'
import { notImported } from '../damage.ts'
import { damagedEntry, readEntry } from '../entry.ts'
import { readText, writeAtomically } from '../files.ts'
import type { Layout } from '../layout.ts'
import { NAME_PATTERN, recordText } from '../record.ts'
import type { Migration } from './migration.ts'

const SETTINGS_KEY = 'custom-tools'

export async function fromOriginalSettings(layout: Layout, file: string): Promise<Migration[]> {
  // Most homes never had the original, and then the YAML parser stays out of the boot.
  if (existsSync(markOf(layout)) || !mentions(file, SETTINGS_KEY)) return []
  const { parse } = await import('yaml')
  return [importOf(layout, file, () => parse(readText(file), { logLevel: 'error' })?.[SETTINGS_KEY])]
}

export function fromOriginalWorkspace(layout: Layout, file: string): Migration[] {
  if (!existsSync(file) || existsSync(markOf(layout))) return []
  return [importOf(layout, file, () => JSON.parse(readText(file)))]
}

/** Its presence says that the tools were copied in, so that a deleted one stays deleted. */
function markOf(layout: Layout): string {
  return join(layout.folder, '.imported')
}

function mentions(file: string, text: string): boolean {
  try {
    return readFileSync(file).includes(text)
  } catch {
    return false
  }
}

function importOf(layout: Layout, file: string, readSection: () => unknown): Migration {
  const { workspace } = layout
  let records: Map<string, string>
  try {
    records = recordsIn(readSection() ?? {})
  } catch (error) {
    const reason = messageOf(error).replace(/[.:]?(\n.*)?$/s, '')
    const report = [damagedEntry({ name: basename(file, '.json'), workspace, file }, notImported(file, reason))]
    return { isDue: () => false, pending: () => report, run() {} }
  }
  const entries = [...records].map(([name, text]) =>
    readEntry({ name, workspace, file: layout.record(name) }, () => text),
  )
  const isDue = (): boolean => records.size > 0 && !existsSync(markOf(layout))
  return {
    isDue,
    pending: () => (isDue() ? entries : []),
    run() {
      for (const [name, text] of records) {
        if (!existsSync(layout.record(name))) writeAtomically(layout.record(name), text)
      }
      writeAtomically(markOf(layout), `${file}\n`)
    },
  }
}

/** The text of each record in our format, by the name to file it under. */
function recordsIn(section: unknown): Map<string, string> {
  const tools = isRecord(section) ? (section.tools ?? []) : undefined
  if (!Array.isArray(tools)) throw new Error('it has no list named "tools"')
  const records = new Map<string, string>()
  tools.forEach((tool: unknown, index) => {
    const name = isRecord(tool) && typeof tool.name === 'string' ? tool.name : ''
    const canBeFiled = NAME_PATTERN.test(name) && !records.has(name)
    records.set(canBeFiled ? name : `imported-${index + 1}`, recordText(tool))
  })
  return records
}
