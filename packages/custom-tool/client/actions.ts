// What the buttons of the list do.
import type { Done, ListedDeleted, ListedTool, ToolRef } from '../src/protocol.ts'
import { type Draft, draftOf, draftsOf, dropDraft, isOwn, putBack, show } from './drafts.ts'
import { ask } from './host.ts'
import { freeName } from './listing.ts'
import { act, notice, undoOf } from './notices.ts'
import type { TextKey } from './text/index.ts'

export function refOf({ id, name, workspace, version }: ToolRef): ToolRef {
  return { id, name, workspace, version }
}

/** Another tab's draft of the tool is only offered: that tab may still be typing in it. */
export function edit(tool: ListedTool): void {
  show(draftsOf(tool).find(isOwn) ?? draftOf(tool, refOf(tool)))
}

export function duplicate(tool: ListedTool): void {
  show(draftOf({ ...tool, name: freeName(tool.name) }))
}

function change(target: string, text: TextKey, subject: string, request: () => Promise<Done>): Promise<void> {
  return act(target, async () => ({ text, subject, undo: undoOf(await request()) }))
}

export function setEnabled(tool: ListedTool, enabled: boolean): Promise<void> {
  const text = enabled ? 'didEnable' : 'didDisable'
  return change(tool.id, text, tool.name, () => ask('setEnabled', { ref: refOf(tool), enabled }))
}

export function remove(tool: ListedTool): Promise<void> {
  return change(tool.id, 'didRemove', tool.name, () => ask('remove', { ref: refOf(tool) }))
}

export function restoreVersion(tool: ListedTool, number: number): Promise<void> {
  return change(tool.id, 'didRestore', tool.name, () => ask('restoreVersion', { ref: refOf(tool), number }))
}

export function restoreDeleted({ key, workspace, name: oldName }: ListedDeleted): Promise<void> {
  return act(key, async () => {
    const done = await ask('restoreDeleted', { ref: { key, workspace } })
    return { text: done.name === oldName ? 'didRestore' : 'didRestoreAs', subject: done.name, undo: undoOf(done) }
  })
}

export function erase({ key, workspace, name }: ListedDeleted): Promise<void> {
  return change(key, 'didErase', name, () => ask('erase', { ref: { key, workspace } }))
}

export function reattach(from: string, to: string): Promise<void> {
  return change(from, 'didReattach', to, () => ask('reattach', { from, to }))
}

export async function copyEjectCommand({ ejectCommand }: ListedTool): Promise<void> {
  try {
    await navigator.clipboard.writeText(ejectCommand)
    notice.set({ text: 'copied' })
  } catch {
    notice.set({ text: 'notCopied', subject: ejectCommand })
  }
}

export function discard(draft: Draft): void {
  dropDraft(draft)
  if (draft.isChanged) notice.set({ text: 'didDiscard', undo: () => putBack(draft) })
}
