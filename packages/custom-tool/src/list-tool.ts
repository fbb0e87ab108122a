import { type InferValue, type ToolDefinition, defineTool } from '@deepseek-ai/dsh-tools'
import { type Json, projectOf } from '@dsh-kit/runtime/host'
import type { Catalog } from './catalog.ts'
import { namedTool } from './named-tool.ts'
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

export function listTool(catalog: Catalog): ToolDefinition {
  return defineTool({
    name: OWN_TOOLS.list,
    description: 'List the custom tools of this workspace and the global ones, with their state and any error.',
    parameters: { name: { type: 'string', description: 'Show only this tool, with its code and parameters.' } },
    output: {
      schema: {
        type: 'object',
        additionalProperties: false,
        properties: { tools: { type: 'array', items: TOOL, required: true } },
      },
      render: (_args, { tools }) => [
        { type: 'text', text: tools.map(toolText).join('\n') || 'There are no custom tools.' },
      ],
    },
    isConcurrencySafe: () => true,
    async execute({ name }, exec) {
      catalog.refresh()
      const workspace = projectOf(exec.agent)
      const entries = name ? [namedTool(catalog, name, workspace)] : catalog.visibleFrom(workspace)
      const tools = entries.map((entry): Listed => {
        const { description, source, scope, enabled, updatedAt, parameters, code } = entry.tool
        const error = catalog.problemOf(entry)?.message ?? ''
        const listed = {
          name: entry.name,
          description,
          source,
          scope,
          location: entry.location,
          enabled,
          updatedAt,
          error,
        }
        return name ? { ...listed, parameters: parameters as Json, code } : listed
      })
      return { tools }
    },
  })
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
  const oneLine = description.replace(/\s+/g, ' ')
  const summary = oneLine.length > SUMMARY_CHARS ? `${oneLine.slice(0, SUMMARY_CHARS).toWellFormed()}…` : oneLine
  return [summary ? `${head}: ${summary}` : head, ...errorLines].join('\n')
}
