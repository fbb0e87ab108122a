import { isRecord } from '../core/schema.ts'
import { type Damage, misspelt, notAnObject, unknownFormat, wrongFields } from './damage.ts'
import { slipsIn } from './other-keys.ts'

export const FORMAT_VERSION = 2
/** A record of format 1 is one of format 2 without its new, optional fields. */
const READABLE_FORMATS: readonly unknown[] = [1, FORMAT_VERSION]
export const NAME_PATTERN: RegExp = /^[a-z][a-z0-9_]{0,63}$/

/** What an author writes. A change to any of it makes a new version. */
export interface ToolContent {
  readonly name: string
  readonly description: string
  /** A JSON Schema. The store does not look inside it. */
  readonly parameters: Readonly<Record<string, unknown>>
  /** The body of `async (args, env) => value`. */
  readonly code: string
  /** `workspace` adds the `fs` global. */
  readonly scope: 'global' | 'workspace'
  /** The names of the secrets that `fetch` may send, and never their values. */
  readonly credentials: readonly string[]
  /** The only hosts that those secrets go to. */
  readonly hosts: readonly string[]
}

/** What belongs to the tool, whichever version it is at. */
export interface ToolState {
  readonly enabled: boolean
  /** Without this, a disabled tool was switched off by the user, and only the user may switch it on. */
  readonly disabledByModel?: boolean
  /** The arguments that the page's Run uses, as they were typed. */
  readonly sample?: string
}

export interface ToolRecord extends ToolContent, ToolState {
  /** Stays the same when the tool is renamed or moved. The store gives one to a record that has none. */
  readonly id?: string
  readonly source: 'user' | 'model'
  readonly createdAt: string
  readonly updatedAt: string
}

export interface ParsedRecord extends Partial<Damage> {
  /** With an `error`, this is only what could be saved from the record: fit to show and repair, not to run. */
  readonly tool: ToolRecord
}

const isText = (value: unknown): value is string => typeof value === 'string'
const isTexts = (value: unknown): value is string | string[] => [value].flat().every(isText)
const isSwitch = (value: unknown): value is boolean => typeof value === 'boolean'

/** An empty schema is how people and models say that there are no parameters. */
export function schemaOrNone(parameters: ToolRecord['parameters']): ToolRecord['parameters'] {
  return Object.keys(parameters).length > 0 ? parameters : { type: 'object', properties: {} }
}

/** Reads a record of the store, of the original plugin or of the config. It never throws. */
export function parseRecord(value: unknown): ParsedRecord {
  const fields = isRecord(value) ? value : {}
  /** What each wrong field should have been. */
  const wrong = new Map<string, string>()
  const slips = slipsIn(fields)
  // People type these too, so keys and fixed words may be in any letter case.
  const valueOf = (key: string): unknown =>
    fields[key] ?? fields[Object.keys(fields).find((typed) => typed.toLowerCase() === key) ?? key]

  function field<Value>(key: string, fits: (found: unknown) => found is Value, wanted: string): Value | undefined {
    const found = valueOf(key)
    if (fits(found)) return found
    wrong.set(key, wanted)
    return undefined
  }
  const optional: typeof field = (key, ...rest) => ((valueOf(key) ?? null) === null ? undefined : field(key, ...rest))
  const list = (key: string): string[] => [optional(key, isTexts, 'a list of texts') ?? []].flat()
  function word<Word extends string>(key: string, ...words: [Word, Word]): Word {
    const match = (found: unknown): Word | undefined =>
      words.find((known) => isText(found) && known === found.trim().toLowerCase())
    const fits = (found: unknown): found is string => match(found) !== undefined
    return match(optional(key, fits, `"${words[0]}" or "${words[1]}"`)) ?? words[0]
  }

  const tool: ToolRecord = {
    ...(isText(fields.id) && { id: fields.id }),
    name: field('name', isText, 'text') ?? '',
    description: field('description', isText, 'text') ?? '',
    parameters: schemaOrNone(optional('parameters', isRecord, 'a JSON Schema object') ?? {}),
    code: [field('code', isTexts, 'text, or a list of lines') ?? ''].flat().join('\n'),
    scope: word('scope', 'global', 'workspace'),
    credentials: list('credentials'),
    hosts: list('hosts'),
    // A switch that cannot be read is off.
    enabled:
      optional('enabled', isSwitch, 'true or false') ??
      !(wrong.has('enabled') || slips.some(([, meant]) => meant === 'enabled')),
    ...(fields.disabledByModel === true && { disabledByModel: true }),
    ...(isText(fields.sample) && { sample: fields.sample }),
    source: word('source', 'user', 'model'),
    createdAt: isText(fields.createdAt) ? fields.createdAt : '',
    updatedAt: isText(fields.updatedAt) ? fields.updatedAt : '',
  }
  if (!isRecord(value)) return { tool, ...notAnObject() }
  if (!READABLE_FORMATS.includes(fields.formatVersion ?? FORMAT_VERSION))
    return { tool, ...unknownFormat(JSON.stringify(fields.formatVersion)) }
  if (wrong.size > 0) return { tool, ...wrongFields(wrong) }
  return slips.length > 0 ? { tool, ...misspelt(slips) } : { tool }
}

/** The text of a record's file. Code is a list of lines, so that a person can read it. */
export function recordText(record: unknown): string {
  const lines = isRecord(record) && isText(record.code) ? { code: record.code.split('\n') } : {}
  const stored = isRecord(record) ? { formatVersion: FORMAT_VERSION, ...record, ...lines } : record
  return `${JSON.stringify(stored, null, 2)}\n`
}
