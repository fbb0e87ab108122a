// Drafts live in the browser's local storage, a key each. Only one tab ever writes to a key.
import type { ListedTool, Scope, ToolInput, ToolRef } from '../src/protocol.ts'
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
  readonly credentials?: string
  readonly hosts?: string
  readonly workspace?: string
  /** Until the user types some, they follow the parameters. */
  readonly sample?: string
  /** Whether it holds anything that would be lost. */
  readonly isChanged?: boolean
  /** What went to dsh in a save that has had no answer. It may be stored or not. */
  readonly sent?: ToolInput
}

const DRAFT_PREFIX = 'dsh-custom-tool.draft.'
const OPEN_KEY = 'dsh-custom-tool.open'

/** The ids that this tab has made since it loaded. */
const own = new Set<string>()
/** Drafts that the browser refused to store. */
const unstored = new Map<string, Draft>()
let isStarted = false

/** Those of every tab. */
export const drafts = cell<readonly Draft[]>([])
export const openDraft = cell<Draft | undefined>(undefined)

/** Reopens what this tab had open before a reload, and follows the other tabs from then on. */
export function startDrafts(): void {
  if (isStarted) return
  isStarted = true
  // A duplicated tab finds the same one here, so it is taken over like any other tab's.
  const lastOpen = attempt(() => parseDraft(sessionStorage.getItem(OPEN_KEY)))
  if (lastOpen) resume(lastOpen)
  addEventListener('storage', ({ key, newValue }) => {
    const open = openDraft.get()
    // Another tab took or discarded the draft that is being edited here.
    if (open?.isChanged && newValue === null && [null, DRAFT_PREFIX + open.id].includes(key)) keep(open)
    loadDrafts()
  })
  loadDrafts()
}

export function draftOf(tool: ToolInput, base?: ToolRef): Draft {
  const { name, description, code, scope, workspace, sample } = tool
  const lists = { credentials: tool.credentials.join(', '), hosts: tool.hosts.join(', ') }
  const parameters = schemaText(tool.parameters)
  return { id: newId(), base, name, description, parameters, code, scope, ...lists, workspace, sample }
}

/** The parameters go as typed: the host says what is wrong with them. */
export function inputOf(draft: Draft): ToolInput {
  const { name, description, parameters, code, scope, workspace, sample } = draft
  const lists = { credentials: itemsOf(draft.credentials), hosts: itemsOf(draft.hosts) }
  return { name: name.trim(), description, parameters, code, scope, ...lists, workspace, sample }
}

/** A list of one item stays on one line. */
export function schemaText(parameters: unknown): string {
  return JSON.stringify(parameters, null, 2).replace(/\[\n +(.*)\n +\]/g, '[$1]')
}

export function draftsOf({ id }: Pick<ListedTool, 'id'>): Draft[] {
  return drafts.get().filter(({ base }) => base?.id === id)
}

export function isOwn({ id }: Draft): boolean {
  return own.has(id)
}

export function isKept({ id }: Draft): boolean {
  return !unstored.has(id)
}

/** Shows one of this tab's drafts in the editor, and keeps it once it is changed. */
export function show(draft: Draft): void {
  if (draft.isChanged) keep(draft)
  setOpen(draft)
}

/** Goes back to the list. */
export function closeDraft(): void {
  const open = openDraft.get()
  if (open?.isChanged) keep(open)
  setOpen(undefined)
  loadDrafts()
}

/** Shows any tab's draft. Another's moves to a key of this tab's, and that tab keeps its own if it has it open. */
export function resume(draft: Draft): void {
  if (isOwn(draft)) return show(draft)
  const taken = { ...draft, id: newId() }
  show(taken)
  if (isKept(taken)) dropDraft(draft)
}

/** The draft as it is now, which may have changed or gone while a request was under way. */
export function draftWithId(id: string): Draft | undefined {
  return [openDraft.get(), ...drafts.get()].find((draft) => draft?.id === id)
}

export function updateDraft(id: string, patch: Partial<Draft>): void {
  const draft = draftWithId(id)
  if (!draft) return
  if (draft === openDraft.get()) show({ ...draft, ...patch })
  else putBack({ ...draft, ...patch })
}

/** Puts a draft among the unsaved ones, without opening it. */
export function putBack(draft: Draft): void {
  keep(draft)
  loadDrafts()
}

export function dropDraft({ id }: Draft): void {
  unstored.delete(id)
  attempt(() => localStorage.removeItem(DRAFT_PREFIX + id))
  if (openDraft.get()?.id === id) setOpen(undefined)
  loadDrafts()
}

function loadDrafts(): void {
  const keys = attempt(() => Object.keys(localStorage).filter((key) => key.startsWith(DRAFT_PREFIX))) ?? []
  const stored = keys.toSorted().flatMap((key) => attempt(() => parseDraft(localStorage.getItem(key))) ?? [])
  drafts.set([...stored.filter(({ id }) => !unstored.has(id)), ...unstored.values()])
}

function keep(draft: Draft): void {
  unstored.set(draft.id, draft)
  attempt(() => {
    localStorage.setItem(DRAFT_PREFIX + draft.id, JSON.stringify(draft))
    unstored.delete(draft.id)
  })
}

function setOpen(draft: Draft | undefined): void {
  attempt(() => {
    sessionStorage.removeItem(OPEN_KEY)
    if (draft) sessionStorage.setItem(OPEN_KEY, JSON.stringify(draft))
  })
  openDraft.set(draft)
}

function newId(): string {
  const id = `${Date.now()}${Math.random()}`
  own.add(id)
  return id
}

function itemsOf(text: string = ''): string[] {
  return [...new Set(text.split(/[\s,;，、；]+/).filter(Boolean))]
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
