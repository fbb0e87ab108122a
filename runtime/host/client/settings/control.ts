// The input for one setting.
import { type ReactNode, createElement as element } from 'react'
import type { FieldState } from '../../settings/protocol.ts'
import { choicesOf, controlKindOf, textOf } from './drafts.ts'
import type { Words } from './words.ts'

export interface ControlProps {
  readonly id: string
  readonly field: FieldState
  readonly text: string
  readonly isSet: boolean
  readonly words: Words
  readonly onEdit: (text: string) => void
}

interface Edit {
  readonly target: { readonly value: string; readonly checked?: boolean }
}

export function Control(props: ControlProps): ReactNode {
  const { id, field, text, isSet, words, onEdit } = props
  const { spec } = field
  const input = { id, value: text, spellCheck: false, onChange: ({ target }: Edit) => onEdit(target.value) }
  switch (controlKindOf(field)) {
    case 'secret':
      return element('input', {
        ...input,
        type: 'password',
        autoComplete: 'new-password',
        placeholder: isSet ? words.isSet : words.notSet,
      })
    case 'switch':
      return element('input', {
        id,
        type: 'checkbox',
        checked: text === 'true',
        onChange: ({ target }: Edit) => onEdit(String(target.checked)),
      })
    case 'choice':
      return element(
        'select',
        input,
        ...options(spec.enum ?? [], field.fallback === undefined ? words.notSet : undefined),
      )
    case 'number':
      return element('input', {
        ...input,
        type: 'number',
        min: spec.minimum,
        max: spec.maximum,
        step: spec.type === 'integer' ? 1 : 'any',
      })
    case 'text':
      return element(textOf(field, field.value).includes('\n') ? 'textarea' : 'input', input)
    case 'lines':
      return element('textarea', { ...input, placeholder: words.onePerLine })
    case 'choices':
      return element(Choices, props)
    case 'json':
      return element('textarea', { ...input, placeholder: 'JSON' })
  }
}

function options(choices: readonly unknown[], blank: string | undefined): ReactNode[] {
  const listed = choices.map((choice) => element('option', { value: JSON.stringify(choice) }, String(choice)))
  return blank === undefined ? listed : [element('option', { value: '' }, blank), ...listed]
}

/** A mapping with known keys: a row for each, and for any other that it holds. */
function Choices({ id, field, text, words, onEdit }: ControlProps): ReactNode {
  const chosen = JSON.parse(text || '{}') as Record<string, unknown>
  const row = (key: string): ReactNode => {
    const onChange = ({ target: { value } }: Edit): void =>
      onEdit(JSON.stringify({ ...chosen, [key]: value ? JSON.parse(value) : undefined }))
    const select = { className: 'dks-short', 'aria-label': key, value: JSON.stringify(chosen[key]) ?? '', onChange }
    return element(
      'div',
      { className: 'dks-line' },
      element('div', null, key, element('p', null, field.knownKeys?.[key])),
      element('select', select, ...options(choicesOf(field.spec) ?? [], words.byDefault)),
    )
  }
  return element(
    'div',
    { id, className: 'dks', style: { gap: 8 } },
    ...Object.keys({ ...field.knownKeys, ...chosen }).map(row),
  )
}
