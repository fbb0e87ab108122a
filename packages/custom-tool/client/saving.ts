// A save, from the click until it is known what became of it.
import type { ListedTool, Problem, Saved, ToolInput } from '../src/protocol.ts'
import { cell } from './cell.ts'
import {
  type Draft,
  draftWithId,
  drafts,
  dropDraft,
  inputOf,
  isOwn,
  openDraft,
  putBack,
  updateDraft,
} from './drafts.ts'
import { Refusal, ask } from './host.ts'
import { storeTypedKeys } from './keys.ts'
import { refreshListing } from './listing.ts'
import { notice, undoOf } from './notices.ts'

export type SaveState =
  | { readonly is: 'saving' | 'unanswered' | 'lost' }
  | { readonly is: 'refused'; readonly problem: Problem }
  | { readonly is: 'invalid'; readonly problems: readonly Problem[]; readonly draft: Draft }
  | { readonly is: 'conflict'; readonly theirs?: ListedTool }

/** By the draft's id. */
export const saveStates = cell<Readonly<Record<string, SaveState | undefined>>>({})

export function setSaveState(id: string, state: SaveState | undefined): void {
  saveStates.set({ ...saveStates.get(), [id]: state })
}

function isSaving(id: string): boolean {
  return saveStates.get()[id]?.is === 'saving'
}

export async function save(id: string): Promise<void> {
  if (isSaving(id)) return
  setSaveState(id, { is: 'saving' })
  try {
    setSaveState(id, await send(id))
  } catch (error) {
    setSaveState(id, error instanceof Refusal ? { is: 'refused', problem: error.problem } : { is: 'unanswered' })
    if (!(error instanceof Refusal)) await settleUnanswered()
  }
}

/** Asks dsh about each save that it never answered. While it is still away, that waits for the next time. */
export async function settleUnanswered(): Promise<void> {
  const ids = new Set([openDraft.get(), ...drafts.get()].flatMap((draft) => (draft?.sent ? draft.id : [])))
  for (const id of ids) {
    if (isSaving(id)) continue
    const isStored = await finishIfStored(id).catch(() => undefined)
    if (isStored !== undefined && !isSaving(id)) setSaveState(id, isStored ? undefined : { is: 'lost' })
  }
}

async function send(id: string): Promise<SaveState | undefined> {
  // Otherwise this save would clash with the one before it.
  await finishIfStored(id)
  const draft = draftWithId(id)
  if (!draft) return undefined
  const tool = inputOf(draft)
  updateDraft(id, { sent: tool })
  const outcome = await storeTypedKeys(tool.credentials)
    .then(() => ask('save', { tool, base: draft.base }))
    .catch((error) => {
      if (error instanceof Refusal) updateDraft(id, { sent: undefined })
      throw error
    })
  if ('saved' in outcome) return void (await finish(draft, tool, outcome))
  updateDraft(id, { sent: undefined })
  return 'conflict' in outcome ? { is: 'conflict', ...outcome.conflict } : { is: 'invalid', ...outcome, draft }
}

async function finishIfStored(id: string): Promise<boolean> {
  const draft = draftWithId(id)
  if (!draft?.sent) return false
  const saved = await ask('findSaved', { tool: draft.sent })
  if (saved) await finish(draft, draft.sent, { saved })
  return saved !== null
}

async function finish(draft: Draft, sent: ToolInput, outcome: Saved): Promise<void> {
  await refreshListing()
  const current = draftWithId(draft.id) ?? draft
  // What was typed while the save was under way is still a draft.
  if (JSON.stringify(inputOf(current)) !== JSON.stringify(sent))
    return isOwn(draft) ? updateDraft(draft.id, { base: outcome.saved, sent: undefined }) : undefined
  dropDraft(draft)
  if (!isOwn(draft)) return
  const undoSave = undoOf(outcome)
  // The store goes back to exactly what it was, so the edit becomes a draft again.
  const undo = undoSave && (() => undoSave().then(() => putBack({ ...draft, sent: undefined, isChanged: true })))
  notice.set({ text: 'didSave', subject: outcome.saved.name, undo })
}
