import { type ToolDefinition, defineTool } from '@deepseek-ai/dsh-tools'
import { projectOf } from '@dsh-kit/runtime/host'
import type { Catalog } from './catalog.ts'
import { namedTool } from './named-tool.ts'
import { requireModelsOwn, requireNotDisabledByUser } from './ownership.ts'
import { OWN_TOOLS } from './validate.ts'

export function removeTool(catalog: Catalog): ToolDefinition {
  return defineTool({
    name: OWN_TOOLS.remove,
    description: "Remove a custom tool that a model made. The user's own tools cannot be removed.",
    parameters: { name: { type: 'string', required: true } },
    output: {
      schema: {
        type: 'object',
        additionalProperties: false,
        properties: {
          name: { type: 'string', required: true },
          location: { type: 'string', enum: ['workspace', 'global'], required: true },
          total: { type: 'integer', required: true, description: 'How many tools that location still holds.' },
        },
      },
      render: (_args, { name, location, total }) => [
        { type: 'text', text: `Removed ${name} (location: ${location}, total there: ${total}).` },
      ],
    },
    async execute({ name }, exec) {
      const { location, workspace } = await catalog.change(() => {
        const entry = namedTool(catalog, name, projectOf(exec.agent))
        requireModelsOwn(entry, 'remove')
        requireNotDisabledByUser(entry, 'remove')
        catalog.store.shelf(entry.workspace).remove(name)
        return entry
      })
      return { name, location, total: catalog.entries(workspace).length }
    },
  })
}
