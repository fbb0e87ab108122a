// What a user saved on a plugin's settings page. Secrets are in dsh's credential store, and the rest in the plugin's own.
import type { Context } from '@deepseek-ai/cordis'
import { messageOf } from '../../core/errors.ts'
import { type PropertySpecs, type ValueSpec, isRecord } from '../../core/schema.ts'
import type { StoredValues } from '../../core/store.ts'
import { checkedSetting } from '../config.ts'
import { readCredential, removeCredential, writeCredential } from '../credentials.ts'
import type { PageField, SaveRequest } from './protocol.ts'

const RECORD = 'config'
const CREDENTIAL: ValueSpec = { type: 'string', secret: true }

export interface Saved {
  /** By config key. */
  readonly values: Readonly<Record<string, unknown>>
  readonly problems: readonly string[]
}

export class SavedSettings {
  readonly fields: readonly (PageField & { readonly spec: ValueSpec })[]
  readonly #ctx: Context
  readonly #rowId: string
  readonly #store: StoredValues

  constructor(ctx: Context, rowId: string, settings: PropertySpecs, fields: readonly PageField[], store: StoredValues) {
    this.fields = fields.map((field) => ({ ...field, spec: field.isCredential ? CREDENTIAL : settings[field.key]! }))
    this.#ctx = ctx
    this.#rowId = rowId
    this.#store = store
  }

  /** `apiKey` of the row `acme-notes` is kept as ACME_NOTES_API_KEY. */
  credentialName({ key, isCredential }: PageField): string {
    if (isCredential) return key
    return `${this.#rowId}_${key.replace(/(?<=[a-z0-9])(?=[A-Z])/g, '_')}`
      .replace(/\W/g, '_')
      .replace(/^(?=\d)/, '_')
      .toUpperCase()
  }

  /** Never throws: a value that cannot be used is left out, and named. */
  async read(): Promise<Saved> {
    const problems: string[] = []
    const stored = this.#stored((problem) => problems.push(problem))
    const values: Record<string, unknown> = {}
    for (const field of this.fields.filter(({ isCredential }) => !isCredential)) {
      const { key, spec } = field
      try {
        const value = spec.secret ? await this.#readSecret(field, spec) : stored[key]
        if (value !== undefined) values[key] = checkedSetting(key, spec, value)
      } catch (error) {
        problems.push(`the saved value of ${key} is not used: ${messageOf(error)} Save it again, or reset it.`)
      }
    }
    return { values, problems }
  }

  /** Why each value cannot be saved, by key. */
  refusalsOf({ set, reset }: SaveRequest): Record<string, string> {
    const refusals = new Map<string, string>()
    for (const key of [...Object.keys(set), ...reset]) {
      const field = this.fields.find((candidate) => candidate.key === key)
      if (!field) throw new Error(`${key} is not on this page. Reload it.`)
      try {
        if (!reset.includes(key)) checkedSetting(key, field.spec, set[key])
      } catch (error) {
        refusals.set(key, messageOf(error))
      }
    }
    return Object.fromEntries(refusals)
  }

  /** Writes only the keys that changed, so that it undoes nothing that another page saved meanwhile. */
  async write({ set, reset }: SaveRequest): Promise<void> {
    const changed = this.fields.filter(({ key }) => Object.hasOwn(set, key) || reset.includes(key))
    for (const field of changed.filter(({ spec }) => spec.secret)) await this.#writeSecret(field, set[field.key])

    const keys = changed.filter(({ spec }) => !spec.secret).map(({ key }) => key)
    if (keys.length === 0) return
    let isDamaged = false
    this.#stored(() => (isDamaged = true))
    // This keeps the damaged file aside.
    if (isDamaged) await this.#store.set(RECORD, {})
    const changes = Object.fromEntries(keys.map((key) => [key, set[key]]))
    await this.#store.update<unknown>(RECORD, (stored) => ({ ...(isRecord(stored) && stored), ...changes }))
  }

  #stored(report: (problem: string) => void): Record<string, unknown> {
    try {
      const stored = this.#store.get(RECORD)
      return isRecord(stored) ? stored : {}
    } catch (error) {
      report(`the saved settings are not used: ${messageOf(error)}`)
      return {}
    }
  }

  async #readSecret(field: PageField, spec: ValueSpec): Promise<unknown> {
    const text = await readCredential(this.#ctx, this.credentialName(field))
    if (text === undefined || spec.type === 'string') return text
    try {
      return JSON.parse(text)
    } catch {
      // The parser's message would quote the secret.
      throw new Error('It is not JSON.')
    }
  }

  async #writeSecret(field: PageField & { spec: ValueSpec }, value: unknown): Promise<void> {
    const name = this.credentialName(field)
    if (value === undefined || value === '') return removeCredential(this.#ctx, name)
    await writeCredential(this.#ctx, name, field.spec.type === 'string' ? String(value) : JSON.stringify(value))
  }
}
