import { ToolError } from '@dsh-kit/runtime/host'
import type { StoredEntry } from '@dsh-kit/runtime/store'

const ASK_USER = 'Only the user can change that, under Custom Tool in the settings.'

/** A record too damaged to name its source counts as the user's. */
export function requireModelsOwn({ name, tool }: StoredEntry, action: 'replace' | 'remove'): void {
  if (tool.source === 'model') return
  const remedy = action === 'replace' ? 'Choose another name.' : 'Only the user can delete it, in the settings.'
  throw new ToolError('USER_TOOL', `${name} belongs to the user, so you cannot ${action} it.`, remedy)
}

export function isDisabledByUser(entry: StoredEntry | undefined): boolean {
  return entry !== undefined && !entry.tool.enabled && !entry.tool.disabledByModel
}

/** A model's tool that can be there only because the user approved it. Undoing that takes their approval too. */
export function wasApproved({ workspace, tool }: StoredEntry): boolean {
  return workspace === undefined || tool.credentials.length > 0
}

/** Removing such a tool and making it again would enable it too. */
export function requireNotDisabledByUser(entry: StoredEntry, action: 'enable' | 'remove'): void {
  if (isDisabledByUser(entry))
    throw new ToolError('USER_DISABLED', `The user disabled ${entry.name}, so you cannot ${action} it.`, ASK_USER)
}
