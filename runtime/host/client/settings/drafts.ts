// Each control edits a text. This turns a setting's value into that text, and back.
import type { ValueSpec } from '../../../core/schema.ts'
import type { FieldState } from '../../settings/protocol.ts'

export type ControlKind = 'secret' | 'switch' | 'choice' | 'number' | 'text' | 'lines' | 'choices' | 'json'

export function controlKindOf({ spec, knownKeys }: FieldState): ControlKind {
  if (spec.secret) return 'secret'
  if (spec.enum) return 'choice'
  if (spec.type === 'boolean') return 'switch'
  if (spec.type === 'number' || spec.type === 'integer') return 'number'
  if (spec.type === 'string') return 'text'
  if (spec.items?.type === 'string') return 'lines'
  return knownKeys && choicesOf(spec) ? 'choices' : 'json'
}

/** The values that each key of a mapping may have, if they are few. */
export function choicesOf({ additionalProperties }: ValueSpec): readonly unknown[] | undefined {
  return typeof additionalProperties === 'object' ? additionalProperties.enum : undefined
}

export function textOf(field: FieldState, value: unknown): string {
  if (value === undefined) return ''
  const kind = controlKindOf(field)
  if (kind === 'lines') return (value as string[]).join('\n')
  return kind === 'text' ? String(value) : JSON.stringify(value, null, kind === 'json' ? 2 : 0)
}

/** Undefined asks for the fallback. Throws if the text must be JSON, and is not. */
export function valueOf(field: FieldState, text: string): unknown {
  const kind = controlKindOf(field)
  if (kind === 'text') return text
  if (kind === 'lines')
    return text
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
  if (text.trim() === '') return undefined
  if (kind === 'number') return Number(text)
  return kind === 'secret' && field.spec.type === 'string' ? text.trim() : JSON.parse(text)
}
