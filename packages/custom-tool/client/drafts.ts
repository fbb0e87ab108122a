import type { Scope, ToolInput, ToolRef } from '../src/protocol.ts'
import { cell } from './cell.ts'

/** The form as typed, valid or not. */
export interface Draft {
  readonly id: string
  /** The stored tool that it edits. */
  readonly base?: ToolRef
  readonly name: string
  readonly description: string
  readonly parameters: string
  readonly code: string
  readonly scope: Scope
  readonly workspace?: string
  /** Until the user types some, they follow the parameters. */
  readonly sample?: string
  /** Whether it holds anything that would be lost. */
  readonly isChanged?: boolean
}

/** A key each, so that two tabs do not overwrite each other's drafts. */
const DRAFT_PREFIX = 'dsh-custom-tool.draft.'
const OPEN_KEY = 'dsh-custom-tool.open'

/** Drafts that the browser refused to store. */
const unstored = new Map<string, Draft>()

export const drafts = cell<readonly Draft[]>([])
export const openDraft = cell(attempt(() => parseDraft(sessionStorage.getItem(OPEN_KEY))))

export function loadDrafts(): void {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(DRAFT_PREFIX))) ?? []
  const stored = keys.toSorted().flatMap((key) => attempt(() => parseDraft(localStorage.getItem(key))) ?? [])
  drafts.set([...stored.filter(({ id }) => !unstored.has(id)), ...unstored.values()])
}

export function draftOf(tool: ToolInput, base?: ToolRef): Draft {
  const { name, description, parameters, code, scope, workspace } = tool
  const id = `${Date.now()}${Math.random()}`
  // A list of one item stays on one line.
  const schema = JSON.stringify(parameters, null, 2).replace(/\[\n +(.*)\n +\]/g, '[$1]')
  return { id, base, name, description, parameters: schema, code, scope, workspace }
}

export function keep(draft: Draft): void {
  unstored.set(draft.id, draft)
  attempt(() => {
    localStorage.setItem(DRAFT_PREFIX + draft.id, JSON.stringify(draft))
    unstored.delete(draft.id)
  })
}

/** Shows a draft in the editor, and keeps it once it is changed. Without one, shows the list. */
export function show(draft: Draft | undefined): void {
  if (draft?.isChanged) keep(draft)
  attempt(() => {
    sessionStorage.removeItem(OPEN_KEY)
    if (draft) sessionStorage.setItem(OPEN_KEY, JSON.stringify(draft))
  })
  openDraft.set(draft)
}

export function dropDraft({ id }: Draft): void {
  unstored.delete(id)
  attempt(() => localStorage.removeItem(DRAFT_PREFIX + id))
  if (openDraft.get()?.id === id) show(undefined)
  loadDrafts()
}

export function isKept({ id }: Draft): boolean {
  return !unstored.has(id)
}

/** The parameters go as typed: the host says what is wrong with them. */
export function inputOf({ name, description, parameters, code, scope, workspace }: Draft): ToolInput {
  return { name: name.trim(), description, parameters, code, scope, workspace }
}

function parseDraft(text: string | null): Draft | undefined {
  const draft = JSON.parse(text ?? '{}') as Draft
  const texts = [draft.id, draft.name, draft.description, draft.parameters, draft.code]
  return texts.every((value) => typeof value === 'string') ? draft : undefined
}

/** Storage throws when it is full or switched off. */
function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch {
    return undefined
  }
}
