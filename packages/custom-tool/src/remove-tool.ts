import { type ToolDefinition, defineTool } from '@deepseek-ai/dsh-tools'
import { ToolError, projectOf } from '@dsh-kit/runtime/host'
import type { StoredEntry } from '@dsh-kit/runtime/store'
import type { Catalog } from './catalog.ts'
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

/** Looks in the workspace first. */
export function namedTool(catalog: Catalog, name: string, workspace: string | undefined): StoredEntry {
  const entry = catalog.visibleFrom(workspace).find((candidate) => candidate.name === name)
  if (entry) return entry
  const problem = `There is no custom tool named ${JSON.stringify(name.slice(0, 100))}.`
  throw new ToolError('NO_SUCH_TOOL', problem, `Call ${OWN_TOOLS.list} with no arguments to see them.`)
}
