import type { ToolSpec } from '@dsh-kit/runtime/host'
import type { StoredEntry } from '@dsh-kit/runtime/store'
import { removalApproval } from './approval-text.ts'
import type { Catalog } from './catalog.ts'
import { namedTool } from './named-tool.ts'
import { requireModelsOwn, requireNotDisabledByUser, wasApproved } from './ownership.ts'
import type { Scope } from './protocol.ts'
import type { PluginConfig } from './types.ts'
import { OWN_TOOLS } from './validate.ts'

type Result = { name: string; location: Scope; total: number }

export function removeTool(catalog: Catalog): ToolSpec<{ name: string }, PluginConfig, Result> {
  function removable(name: string, project: string | undefined): StoredEntry {
    const entry = namedTool(catalog, name, project)
    requireModelsOwn(entry, 'remove')
    requireNotDisabledByUser(entry, 'remove')
    return entry
  }

  return {
    name: OWN_TOOLS.remove,
    description:
      "Remove a custom tool that a model made. One that the user approved needs their approval again, and the user's own cannot be removed.",
    parameters: { name: { type: 'string', required: true } },
    output: {
      type: 'object',
      additionalProperties: false,
      properties: {
        name: { type: 'string', required: true },
        location: { type: 'string', enum: ['workspace', 'global'], required: true },
        total: { type: 'integer', required: true, description: 'How many tools that location still holds.' },
      },
    },
    // The user can restore a removed tool, so nothing is destroyed.
    effect: 'write',
    operation: {
      approvalReason({ name }, { project }) {
        catalog.refresh()
        const entry = removable(name, project)
        return wasApproved(entry) ? removalApproval(entry) : undefined
      },
      async run({ name }, { project, signal }) {
        const { result } = await catalog.change(() => {
          signal.throwIfAborted()
          // Again, because the store may have changed while the user decided.
          const entry = removable(name, project)
          catalog.store.shelf(entry.workspace).remove(name)
          return entry
        })
        return { name, location: result.location, total: catalog.entries(result.workspace).length }
      },
      render: ({ name, location, total }) => `Removed ${name} (location: ${location}, total there: ${total}).`,
    },
  }
}
