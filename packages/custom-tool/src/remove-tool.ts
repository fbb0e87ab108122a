import type { ToolSpec } from '@dsh-kit/runtime/host'
import type { Catalog } from './catalog.ts'
import { namedTool } from './named-tool.ts'
import { requireModelsOwn, requireNotDisabledByUser } from './ownership.ts'
import type { Scope } from './protocol.ts'
import type { PluginConfig } from './types.ts'
import { OWN_TOOLS } from './validate.ts'

type Result = { name: string; location: Scope; total: number }

export function removeTool(catalog: Catalog): ToolSpec<{ name: string }, PluginConfig, Result> {
  return {
    name: OWN_TOOLS.remove,
    description: "Remove a custom tool that a model made. The user's own tools cannot be removed.",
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
      async run({ name }, { project }) {
        const { location, workspace } = await catalog.change(() => {
          const entry = namedTool(catalog, name, project)
          requireModelsOwn(entry, 'remove')
          requireNotDisabledByUser(entry, 'remove')
          catalog.store.shelf(entry.workspace).remove(name)
          return entry
        })
        return { name, location, total: catalog.entries(workspace).length }
      },
      render: ({ name, location, total }) => `Removed ${name} (location: ${location}, total there: ${total}).`,
    },
  }
}
