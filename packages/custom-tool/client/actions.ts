import type { ListedTool, Saved, ToolRef } from '../src/protocol.ts'
import { cell } from './cell.ts'
import { type Draft, draftOf, drafts, dropDraft, keep, loadDrafts, openDraft, show } from './drafts.ts'
import { ask, messageOf } from './host.ts'
import { refreshListing, unusedName } from './listing.ts'
import type { TextKey } from './text/index.ts'

type Undo = () => unknown
type Place = Omit<ToolRef, 'version'>

export interface Notice {
  readonly text: TextKey
  readonly subject?: string
  readonly undo?: Undo
}

export const notice = cell<Notice | undefined>(undefined)

/** Every action ends in a notice: what was done and how to undo it, or why it failed. */
export async function act(text: TextKey, subject: string, work: () => Promise<Undo | void>): Promise<void> {
  const outcome = await work().then(
    (undo): Notice => ({ text, subject, undo: undo ?? undefined }),
    (error): Notice => ({ text: 'failed', subject: messageOf(error) }),
  )
  await refreshListing()
  notice.set(outcome)
}

export function refOf({ name, workspace, version }: ToolRef): ToolRef {
  return { name, workspace, version }
}

export function isSamePlace(one: Place, other: Place | undefined): boolean {
  return one.name === other?.name && one.workspace === other.workspace
}

export function edit(tool: ListedTool): void {
  show(drafts.get().find(({ base }) => isSamePlace(tool, base)) ?? draftOf(tool, refOf(tool)))
}

export function duplicate(tool: ListedTool): void {
  show(draftOf({ ...tool, name: unusedName(tool.name) }))
}

export function setEnabled(tool: ListedTool, enabled: boolean): Promise<void> {
  const ref = refOf(tool)
  return act(enabled ? 'didEnable' : 'didDisable', ref.name, async () => {
    await ask('setEnabled', { ref, enabled })
    return () => ask('setEnabled', { ref, enabled: !enabled })
  })
}

export function remove(tool: ListedTool): Promise<void> {
  return act('didRemove', tool.name, async () => {
    await ask('remove', { ref: refOf(tool) })
    return () => ask('restore', { ref: { name: tool.name, workspace: tool.workspace } })
  })
}

/** `version` is that of the tool to be replaced. A deleted one has none. */
export function restore({ name, workspace }: Place, version?: string): Promise<void> {
  return act('didRestore', name, async () => {
    const ref = await ask('restore', { ref: { name, workspace, version } })
    return () => ask(version ? 'restore' : 'remove', { ref })
  })
}

export function forget(ref: Place): Promise<void> {
  return act('didForget', ref.name, async () => void (await ask('forget', { ref })))
}

export function copyEjectCommand({ ejectCommand }: ListedTool): Promise<void> {
  return act('copied', '', async () => navigator.clipboard.writeText(ejectCommand))
}

export function discard(draft: Draft): void {
  dropDraft(draft)
  const undo = (): void => {
    keep(draft)
    loadDrafts()
  }
  if (draft.isChanged) notice.set({ text: 'didDiscard', undo })
}

export function finishSave(draft: Draft, { saved, isChanged, displaced }: Saved): Promise<void> {
  const undo = async (): Promise<void> => {
    if (isSamePlace(saved, displaced)) return void (await ask('restore', { ref: saved }))
    await ask('remove', { ref: saved })
    if (displaced) await ask('restore', { ref: displaced })
  }
  return act('didSave', saved.name, async () => {
    await refreshListing()
    const current = openDraft.get()
    // What was typed while the save was under way is still a draft.
    if (current?.id === draft.id && current !== draft) show({ ...current, base: saved })
    else dropDraft(draft)
    return isChanged ? undo : undefined
  })
}
