// The keys of a record that the plugin does not have. One is either a slip, which is refused, or the user's own note.
import { distance } from 'fastest-levenshtein'

const MAX_SLIP_DISTANCE = 2

/** In small letters. `location` is the original plugin's. */
const KNOWN_KEYS = new Set([
  'formatversion',
  'id',
  'name',
  'description',
  'parameters',
  'code',
  'scope',
  'credentials',
  'hosts',
  'location',
  'enabled',
  'disabledbymodel',
  'sample',
  'source',
  'createdat',
  'updatedat',
])

/** The keys whose absence goes unnoticed, with the other names that people give them. */
const OPTIONAL_KEYS: Readonly<Record<string, readonly string[]>> = {
  parameters: ['params', 'inputschema', 'schema', 'arguments', 'args'],
  enabled: ['disabled'],
  scope: [],
  credentials: [],
  hosts: ['allowhosts'],
}

type Fields = Readonly<Record<string, unknown>>

/** Each misspelt key, with the one that was meant. */
export function slipsIn(fields: Fields): [typed: string, meant: string][] {
  return unknownKeysOf(fields).flatMap((typed): [string, string][] => {
    const meant = meantBy(typed)
    return meant ? [[typed, meant]] : []
  })
}

export function notesIn(fields: Fields): Fields {
  const keys = unknownKeysOf(fields).filter((key) => !meantBy(key))
  return Object.fromEntries(keys.map((key) => [key, fields[key]]))
}

function unknownKeysOf(fields: Fields): string[] {
  return Object.keys(fields).filter((key) => !KNOWN_KEYS.has(key.toLowerCase()))
}

function meantBy(typed: string): string | undefined {
  const plain = typed.toLowerCase()
  const isMistyped = (key: string): boolean => plain[0] === key[0] && distance(plain, key) <= MAX_SLIP_DISTANCE
  const isMeant = ([key, otherNames]: [string, readonly string[]]): boolean =>
    isMistyped(key) || otherNames.includes(plain.replace(/[-_]/g, ''))
  return Object.entries(OPTIONAL_KEYS).find(isMeant)?.[0]
}
