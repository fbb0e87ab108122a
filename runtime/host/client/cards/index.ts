// The row of a tool call whose result has a diff. Later hosts draw cards only for their own tools.
// Kept out of the client index, so that assets which import that need no React.
import { type CSSProperties, type ReactNode, createElement, useState } from 'react'
import { isRecord } from '../../../core/schema.ts'
import type { ClientContext } from '../context.ts'
import { fillSlot } from '../slots.ts'

/** What every version of dsh says of a call. Only a finished one has `kind`. */
interface CallProps {
  readonly toolName: string
  readonly block: {
    readonly kind?: string
    readonly call?: { readonly argsRaw?: string } | null
    readonly content?: readonly { readonly text?: string }[]
    readonly isError?: boolean
    readonly meta?: unknown
  }
}

interface Hunk {
  readonly path: string
  readonly oldText: string | null
  readonly newText: string
}

const FAINT = 'var(--dsw-alias-label-tertiary)'
const RED = 'var(--dsw-alias-state-error-primary)'
const GREEN = 'var(--dsw-alias-state-success-primary)'

const SUMMARY: CSSProperties = {
  cursor: 'pointer',
  fontSize: 14,
  lineHeight: '24px',
  overflow: 'hidden',
  textOverflow: 'ellipsis',
  whiteSpace: 'nowrap',
}
const BODY: CSSProperties = {
  background: 'var(--dsw-alias-bg-layer-1)',
  border: '1px solid var(--dsw-alias-border-l2)',
  borderRadius: 12,
  color: 'var(--dsw-alias-label-primary)',
  font: '12px/20px var(--ds-font-family-code, monospace)',
  margin: '4px 0',
  maxHeight: 400,
  overflow: 'auto',
  padding: '8px 12px',
  whiteSpace: 'pre',
}

/** Shows these tools' calls as diffs, where their `presentationMeta` gives `{ title, diffs }`, and else as text. */
export function addDiffCards(ctx: ClientContext, tools: readonly string[]): void {
  for (const key of tools) {
    // A bundle and its member may both be installed, and two entries of one rank clash. Any other plugin's wins.
    const priority = 1 + Math.random()
    fillSlot(ctx, { name: 'tool.call.toolview', key, priority }, DiffCard, `The diff card of ${key}`)
  }
}

function DiffCard({ toolName, block }: CallProps): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const text = block.content?.map((part) => part.text ?? '').join('\n') ?? ''
  const card = block.isError ? undefined : cardOf(block.meta)
  const headline = block.kind === undefined ? '…' : (card?.title ?? text.split('\n', 1)[0])
  const color = block.isError ? RED : 'var(--dsw-alias-label-secondary)'
  const onToggle = (event: { currentTarget: { open: boolean } }): void => setOpen(event.currentTarget.open)
  return createElement(
    'details',
    { 'data-diff-card': toolName, onToggle },
    createElement('summary', { style: { ...SUMMARY, color } }, `${toolName} · ${headline}`),
    // A long chat holds many cards, so only an open one is drawn.
    isOpen &&
      createElement(
        'div',
        { style: BODY, tabIndex: 0 },
        createElement('div', { style: { color: FAINT } }, block.call?.argsRaw),
        card ? card.hunks.map((hunk, index) => hunkView(hunk, card.hunks[index - 1], index)) : text,
      ),
  )
}

/** `meta` comes from a stored session, which any version of the tool may have written. */
function cardOf(meta: unknown): { title: string; hunks: Hunk[] } | undefined {
  if (!isRecord(meta) || !Array.isArray(meta.diffs) || meta.diffs.length === 0) return undefined
  const diffs: unknown[] = meta.diffs
  return typeof meta.title === 'string' && diffs.every(isHunk) ? { title: meta.title, hunks: diffs } : undefined
}

function isHunk(value: unknown): value is Hunk {
  return isRecord(value) && [value.path, value.oldText ?? '', value.newText].every((part) => typeof part === 'string')
}

function hunkView({ path, oldText, newText }: Hunk, previous: Hunk | undefined, key: number): ReactNode {
  const heading =
    path === previous?.path
      ? createElement('div', { style: { color: FAINT } }, '⋯')
      : createElement('div', { style: { fontWeight: 600 } }, path)
  return createElement('div', { key }, heading, side('del', '-', RED, oldText), side('ins', '+', GREEN, newText))
}

function side(tag: string, mark: string, color: string, text: string | null): ReactNode {
  if (!text) return null
  const lines = text.replace(/\n$/, '').split('\n')
  const style = { color, display: 'block', textDecoration: 'none' }
  return createElement(tag, { style }, lines.map((line) => `${mark} ${line}`).join('\n'))
}
