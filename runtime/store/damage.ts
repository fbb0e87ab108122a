// All that can be wrong with a stored record.

export type DamageKind = 'unreadable' | 'not-object' | 'format' | 'fields' | 'misspelt' | 'misfiled' | 'not-imported'

export interface Damage {
  readonly error: string
  /** The same in parts, from which the page words it in other languages. */
  readonly damage: { readonly kind: DamageKind; readonly detail: string }
}

function described(kind: DamageKind, detail: string, error: string): Damage {
  return { error, damage: { kind, detail } }
}

export function unreadable(file: string, reason: string): Damage {
  return described('unreadable', `${file}: ${reason}`, `${file} cannot be read: ${reason}`)
}

export function notAnObject(): Damage {
  return described('not-object', '', 'The record is not an object.')
}

export function unknownFormat(found: string): Damage {
  return described('format', found, `The record has format ${found}, which this plugin cannot read. Update the plugin.`)
}

/** `wanted` says what each wrong field should have been. */
export function wrongFields(wanted: ReadonlyMap<string, string>): Damage {
  const clauses = [...wanted].map(([key, kind]) => `"${key}" must be ${kind}`)
  return described('fields', [...wanted.keys()].join(', '), `In the record, ${clauses.join('; ')}.`)
}

export function misspelt(slips: readonly [typed: string, meant: string][]): Damage {
  const clauses = slips.map(([typed, meant]) => `${JSON.stringify(typed)} is not a key: the nearest is "${meant}"`)
  const detail = slips.map(([typed, meant]) => `${typed} → ${meant}`).join(', ')
  return described('misspelt', detail, `In the record, ${clauses.join('; ')}. Correct it where the tool is written.`)
}

export function misfiled(name: string, filedAs: string): Damage {
  const error = `The record is named ${JSON.stringify(name)} but filed as "${filedAs}". Give it a valid name that no other tool has.`
  return described('misfiled', name, error)
}

export function notImported(file: string, reason: string): Damage {
  const error = `${file} cannot be read: ${reason}. To import its tools, repair it and restart dsh.`
  return described('not-imported', `${file}: ${reason}`, error)
}
