import { diffArrays } from 'diff'
import type { ReactElement } from 'react'
import type { ToolInput } from '../src/protocol.ts'
import { schemaText } from './drafts.ts'
import { type TextKey, t } from './text/index.ts'

const CONTEXT_LINES = 2
/** Past this, two texts have so little in common that showing both whole is as good, and much quicker. */
const MAX_EDITS = 1000

interface Line {
  readonly sign: '−' | '+' | ' '
  readonly text: string
}

/** Each field as the user would read it, those that decide what a tool can reach first. */
const FIELDS: readonly (readonly [TextKey, (tool: ToolInput) => string])[] = [
  ['name', ({ name }) => name],
  ['location', ({ workspace }) => workspace ?? t('everywhere')],
  ['scope', ({ scope }) => t(scope === 'global' ? 'scopeGlobal' : 'scopeWorkspace')],
  ['credentials', ({ credentials }) => credentials.join('\n')],
  ['hosts', ({ hosts }) => hosts.join('\n')],
  ['description', ({ description }) => description],
  ['parameters', ({ parameters }) => parametersText(parameters)],
  ['code', ({ code }) => code],
]

interface DiffProps {
  readonly before: ToolInput
  readonly after: ToolInput
  /** What the two signs stand for. */
  readonly legend: string
}

export function Diff({ before, after, legend }: DiffProps): ReactElement {
  const changed = FIELDS.filter(([, textOf]) => textOf(before) !== textOf(after))
  if (changed.length === 0) return <p className="ct-hint">{t('noDifference')}</p>
  return (
    <div className="ct-diff" tabIndex={0} role="group" aria-label={legend}>
      <span className="ct-hint">{legend}</span>
      {changed.map(([label, textOf]) => (
        <div key={label}>
          <span className="ct-label">{t(label)}</span>
          {linesOf(textOf(before), textOf(after)).map(({ sign, text }, index) => (
            <code key={index} data-sign={sign}>{`${sign} ${text}`}</code>
          ))}
        </div>
      ))}
    </div>
  )
}

function linesOf(before: string, after: string): Line[] {
  const [old = [], now = []] = [before, after].map((text) => (text === '' ? [] : text.split(/\r?\n/)))
  const signed = (sign: Line['sign'], texts: readonly string[]): Line[] => texts.map((text) => ({ sign, text }))
  const parts = diffArrays(old, now, { maxEditLength: MAX_EDITS })
  if (!parts) return [...signed('−', old), ...signed('+', now)]
  return parts.flatMap(({ added, removed, value }, index) => {
    if (added || removed) return signed(added ? '+' : '−', value)
    const head = index === 0 ? [] : value.slice(0, CONTEXT_LINES)
    const tail = index === parts.length - 1 ? [] : value.slice(-CONTEXT_LINES)
    return signed(' ', head.length + tail.length + 1 < value.length ? [...head, '⋯', ...tail] : value)
  })
}

/** A draft has them as typed, and a change of spacing is no change. */
function parametersText(parameters: unknown): string {
  try {
    return schemaText(typeof parameters === 'string' ? JSON.parse(parameters) : parameters)
  } catch {
    return String(parameters)
  }
}
