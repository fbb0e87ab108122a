import type { InferValue } from '@deepseek-ai/dsh-tools'
import { type Json, type ToolSpec, shorten } from '@dsh-kit/runtime/host'
import type { StoredEntry } from '@dsh-kit/runtime/store'
import type { Catalog } from './catalog.ts'
import { namedTool } from './named-tool.ts'
import type { PluginConfig } from './types.ts'
import { OWN_TOOLS } from './validate.ts'

const TOOL = {
  type: 'object',
  additionalProperties: false,
  properties: {
    name: { type: 'string', required: true },
    description: { type: 'string', required: true },
    source: { type: 'string', enum: ['user', 'model'], required: true },
    scope: { type: 'string', enum: ['global', 'workspace'], required: true },
    location: { type: 'string', enum: ['workspace', 'global'], required: true },
    enabled: { type: 'boolean', required: true },
    updatedAt: { type: 'string', required: true },
    error: { type: 'string', required: true, description: 'Why it cannot be called. Empty when it is fine.' },
    parameters: { type: 'json', description: 'Only when asked for by name.' },
    code: { type: 'string', description: 'Only when asked for by name.' },
  },
} as const

type Listed = InferValue<typeof TOOL>

/** The model has each callable tool's whole description already. */
const SUMMARY_CHARS = 200

export function listTool(catalog: Catalog): ToolSpec<{ name?: string }, PluginConfig, { tools: Listed[] }> {
  return {
    name: OWN_TOOLS.list,
    description: 'List the custom tools of this workspace and the global ones, with their state and any error.',
    parameters: { name: { type: 'string', description: 'Show only this tool, with its code and parameters.' } },
    output: {
      type: 'object',
      additionalProperties: false,
      properties: { tools: { type: 'array', items: TOOL, required: true } },
    },
    concurrencySafe: true,
    operation: {
      run({ name }, { project }) {
        catalog.refresh()
        if (!name) return { tools: catalog.visibleFrom(project).map((entry) => listed(catalog, entry)) }
        const entry = namedTool(catalog, name, project)
        return {
          tools: [{ ...listed(catalog, entry), parameters: entry.tool.parameters as Json, code: entry.tool.code }],
        }
      },
      render: ({ tools }) => tools.map(toolText).join('\n') || 'There are no custom tools.',
    },
  }
}

function listed(catalog: Catalog, entry: StoredEntry): Listed {
  const { name, location } = entry
  const { description, source, scope, enabled, updatedAt } = entry.tool
  const error = catalog.problemOf(entry)?.message ?? ''
  return { name, description, source, scope, location, enabled, updatedAt, error }
}

function toolText(tool: Listed): string {
  const { name, description, source, scope, location, enabled, updatedAt, error, parameters, code } = tool
  const facts = [enabled ? 'enabled' : 'disabled', `source: ${source}`, `location: ${location}`, `scope: ${scope}`]
  const head = `${name} (${[...facts, ...(updatedAt ? [`updated: ${updatedAt}`] : [])].join(', ')})`
  const errorLines = error ? [`  error: ${error}`] : []
  if (code !== undefined) {
    const details = [`description: ${description}`, `parameters: ${JSON.stringify(parameters)}`, 'code:', code]
    return [head, ...errorLines, ...details].join('\n')
  }
  const summary = shorten(description.replace(/\s+/g, ' '), SUMMARY_CHARS)
  return [summary ? `${head}: ${summary}` : head, ...errorLines].join('\n')
}
