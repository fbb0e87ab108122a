import { type ReactNode, createElement as element, useEffect, useState } from 'react'
import { messageOf } from '../../../core/errors.ts'
import type { FieldState, PageState, SaveReply, SaveRequest } from '../../settings/protocol.ts'
import type { Channel } from '../channel.ts'
import { Control } from './control.ts'
import { textOf, valueOf } from './drafts.ts'
import { STYLES } from './styles.ts'
import { type Language, WORDS } from './words.ts'

/** The edited text of each setting, by key. Null is a reset. */
export type Drafts = Readonly<Record<string, string | null>>

interface FormProps {
  readonly title: string
  readonly language: Language
  readonly channel: Channel
  /** Outlives the form, which dsh unmounts when the user presses Escape. */
  readonly kept: { drafts: Drafts }
}

type Status = 'loading' | 'idle' | 'saving' | 'saved' | { readonly failure: string }

export function Form({ title, language, channel, kept }: FormProps): ReactNode {
  const words = WORDS[language]
  const [page, setPage] = useState<PageState>({ fields: [], problems: [] })
  const [drafts, setDrafts] = useState(kept.drafts)
  const [refusals, setRefusals] = useState<Readonly<Record<string, string>>>({})
  const [status, setStatus] = useState<Status>('loading')
  const fail = (error: unknown): void => setStatus({ failure: messageOf(error) })
  const keep = (next: Drafts): void => setDrafts((kept.drafts = next))

  useEffect(() => {
    channel('read', {}).then((state) => (setPage(state as PageState), setStatus('idle')), fail)
  }, [channel])

  async function save(): Promise<void> {
    const { request, unreadable } = requestFrom(page.fields, drafts)
    setRefusals(Object.fromEntries(unreadable.map((key) => [key, words.notJson])))
    if (unreadable.length > 0) return
    setStatus('saving')
    const reply = (await channel('save', request)) as SaveReply
    if ('refusals' in reply) {
      setRefusals(
        Object.fromEntries(Object.entries(reply.refusals).map(([key, why]) => [key, `${words.refused} ${why}`])),
      )
      return setStatus('idle')
    }
    setPage(reply.state)
    // What was typed during the save is still to be saved.
    keep(Object.fromEntries(Object.entries(kept.drafts).filter(([key, text]) => text !== drafts[key])))
    setStatus('saved')
  }

  function row(field: FieldState): ReactNode {
    const { key, spec, labels, isSaved } = field
    const draft = drafts[key]
    const id = `dks-${key}`
    const onEdit = (text: string | null): void => {
      const { [key]: _earlier, ...others } = drafts
      // An emptied password box means "leave it", and only Remove removes.
      keep(spec.secret && text === '' ? others : { ...others, [key]: text })
      if (status !== 'saving') setStatus('idle')
    }
    const canReset = draft !== null && (isSaved || (!spec.secret && draft !== undefined))
    const text = draft ?? textOf(field, draft === null ? field.fallback : field.value)
    return element(
      'div',
      { key, className: 'dks-field', 'data-setting': key },
      element(
        'div',
        { className: 'dks-line' },
        element('label', { htmlFor: id }, labels[language].title),
        canReset &&
          element('button', { type: 'button', onClick: () => onEdit(null) }, spec.secret ? words.remove : words.reset),
      ),
      labels[language].description && element('p', null, labels[language].description),
      element(Control, { id, field, text, isSet: field.isSet && draft !== null, words, onEdit }),
      refusals[key] && alert(refusals[key]),
    )
  }

  function outcome(): ReactNode {
    if (typeof status === 'object') return alert(`${words.failed} ${status.failure}`)
    if (Object.keys(refusals).length > 0) return alert(words.notSaved)
    const isInUse = status === 'saved' && page.problems.length === 0
    return element('p', { role: 'status' }, status === 'loading' ? words.loading : isInUse && words.saved)
  }

  const onSubmit = (event: { preventDefault(): void }): void => {
    event.preventDefault()
    save().catch(fail)
  }
  const cannotSave = status === 'saving' || Object.keys(drafts).length === 0
  return element(
    'form',
    { className: 'dks', onSubmit },
    element('style', null, STYLES),
    element('h2', null, title),
    page.problems.map((problem) => alert(`${words.problem} ${problem}`)),
    page.fields.map(row),
    element(
      'div',
      { className: 'dks-line dks-foot' },
      outcome(),
      element('button', { type: 'submit', disabled: cannotSave }, words.save),
    ),
  )
}

function alert(text: string): ReactNode {
  return element('p', { key: text, role: 'alert' }, text)
}

function requestFrom(fields: readonly FieldState[], drafts: Drafts): { request: SaveRequest; unreadable: string[] } {
  const request = { set: {} as Record<string, unknown>, reset: [] as string[] }
  const unreadable: string[] = []
  for (const field of fields) {
    const draft = drafts[field.key]
    if (draft === undefined) continue
    try {
      const value = draft === null ? undefined : valueOf(field, draft)
      if (value === undefined) request.reset.push(field.key)
      else request.set[field.key] = value
    } catch {
      unreadable.push(field.key)
    }
  }
  return { request, unreadable }
}
