import { isRecord } from '../core/schema.ts'

export const FORMAT_VERSION = 1
export const NAME_PATTERN: RegExp = /^[a-z][a-z0-9_]{0,63}$/

export interface ToolRecord {
  readonly name: string
  readonly description: string
  /** A JSON Schema. The store does not look inside it. */
  readonly parameters: Readonly<Record<string, unknown>>
  /** The body of `async (args, env) => value`. */
  readonly code: string
  /** `workspace` adds the `fs` global. */
  readonly scope: 'global' | 'workspace'
  readonly enabled: boolean
  readonly source: 'user' | 'model'
  /** Without this, a disabled tool was switched off by the user, and only the user may switch it on. */
  readonly disabledByModel?: boolean
  readonly createdAt: string
  readonly updatedAt: string
}

export interface ParsedRecord {
  /** With an `error`, this is only what could be saved from the record: fit to show and repair, not to run. */
  readonly tool: ToolRecord
  readonly error?: string
}

const isText = (value: unknown): value is string => typeof value === 'string'
const isLines = (value: unknown): value is string | string[] => [value].flat().every(isText)
const isSwitch = (value: unknown): value is boolean => typeof value === 'boolean'

/** An empty schema is how people and models say that there are no parameters. */
export function schemaOrNone(parameters: ToolRecord['parameters']): ToolRecord['parameters'] {
  return Object.keys(parameters).length > 0 ? parameters : { type: 'object', properties: {} }
}

/** Reads a record of the store, of the original plugin or of the config. It never throws. */
export function parseRecord(value: unknown): ParsedRecord {
  const fields = isRecord(value) ? value : {}
  const problems: string[] = []
  // People type these too, so keys and fixed words may be in any letter case.
  const valueOf = (key: string): unknown =>
    fields[key] ?? Object.entries(fields).find(([typed]) => typed.toLowerCase() === key)?.[1]

  function field<Value>(key: string, fits: (found: unknown) => found is Value, wanted: string): Value | undefined {
    const found = valueOf(key)
    if (fits(found)) return found
    problems.push(`"${key}" must be ${wanted}`)
    return undefined
  }
  const optional: typeof field = (key, ...rest) => ((valueOf(key) ?? null) === null ? undefined : field(key, ...rest))
  function word<Word extends string>(key: string, ...words: [Word, Word]): Word {
    const match = (found: unknown): Word | undefined =>
      words.find((known) => isText(found) && known === found.trim().toLowerCase())
    const fits = (found: unknown): found is string => match(found) !== undefined
    return match(optional(key, fits, `"${words[0]}" or "${words[1]}"`)) ?? words[0]
  }

  const tool: ToolRecord = {
    name: field('name', isText, 'text') ?? '',
    description: field('description', isText, 'text') ?? '',
    parameters: schemaOrNone(optional('parameters', isRecord, 'a JSON Schema object') ?? {}),
    code: [field('code', isLines, 'text, or a list of lines') ?? ''].flat().join('\n'),
    scope: word('scope', 'global', 'workspace'),
    enabled: optional('enabled', isSwitch, 'true or false') ?? true,
    source: word('source', 'user', 'model'),
    ...(fields.disabledByModel === true && { disabledByModel: true }),
    createdAt: isText(fields.createdAt) ? fields.createdAt : '',
    updatedAt: isText(fields.updatedAt) ? fields.updatedAt : '',
  }
  if (!isRecord(value)) return { tool, error: 'The record is not an object.' }
  if ((fields.formatVersion ?? FORMAT_VERSION) !== FORMAT_VERSION) {
    const found = JSON.stringify(fields.formatVersion)
    return {
      tool,
      error: `The record has format ${found}, and this plugin reads ${FORMAT_VERSION}. Update the plugin.`,
    }
  }
  return problems.length > 0 ? { tool, error: `In the record, ${problems.join('; ')}.` } : { tool }
}

/** The text of a record's file. Code is a list of lines, so that a person can read it. */
export function recordText(record: unknown): string {
  const lines = isRecord(record) && isText(record.code) ? { code: record.code.split('\n') } : {}
  const stored = isRecord(record) ? { formatVersion: FORMAT_VERSION, ...record, ...lines } : record
  return `${JSON.stringify(stored, null, 2)}\n`
}
