// What a generated settings page and its plugin say to each other.
import type { ValueSpec } from '../../core/schema.ts'

export interface Label {
  readonly title: string
  readonly description?: string
}

export interface PageField {
  /** A config key, or the name of a credential. */
  readonly key: string
  readonly isCredential?: boolean
  readonly labels: { readonly en: Label; readonly zh: Label }
  /** For a mapping: the keys to offer, each with a line on what it means. */
  readonly knownKeys?: Readonly<Record<string, string>>
}

export interface FieldState extends PageField {
  readonly spec: ValueSpec
  /** The value in use. A secret's is never sent. */
  readonly value?: unknown
  /** What applies when nothing is saved here: the profile's config, or else the default. */
  readonly fallback?: unknown
  readonly isSaved: boolean
  readonly isSet: boolean
}

export interface PageState {
  readonly fields: readonly FieldState[]
  /** What is wrong with the profile's config, or with what was saved. */
  readonly problems: readonly string[]
}

export interface SaveRequest {
  readonly set: Readonly<Record<string, unknown>>
  readonly reset: readonly string[]
}

/** With any refusal, by key, nothing was saved. */
export type SaveReply = { readonly refusals: Readonly<Record<string, string>> } | { readonly state: PageState }

export function settingsChannel(rowId: string): string {
  return `${rowId}-settings`
}
