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
    hidesGlobal: { type: 'boolean', description: 'Set when it answers here in place of a global tool of its name.' },
    credentials: { type: 'array', items: { type: 'string' }, description: 'Set when it has any.' },
    hosts: { type: 'array', items: { type: 'string' }, description: 'Where its credentials may be sent.' },
    parameters: { type: 'json', description: 'Only when asked for by name.' },
    code: { type: 'string', description: 'Only when asked for by name.' },
  },
} as const

type Listed = InferValue<typeof TOOL>
type Result = { tools: Listed[]; detached?: number }

/** The model has each callable tool's whole description already. */
const SUMMARY_CHARS = 200

export function listTool(catalog: Catalog): ToolSpec<{ name?: string }, PluginConfig, Result> {
  return {
    name: OWN_TOOLS.list,
    description: 'List the custom tools of this workspace and the global ones, with their state and any error.',
    parameters: { name: { type: 'string', description: 'Show only this tool, with its code and parameters.' } },
    output: {
      type: 'object',
      additionalProperties: false,
      properties: {
        tools: { type: 'array', items: TOOL, required: true },
        detached: {
          type: 'integer',
          description: 'Set when tools belong to a workspace whose folder is gone: how many.',
        },
      },
    },
    concurrencySafe: true,
    operation: {
      run({ name }, { project }) {
        catalog.refresh()
        if (!name) {
          const tools = catalog.visibleFrom(project).map((entry) => listed(catalog, entry))
          const detached = catalog.detachedWorkspaces().flatMap((workspace) => catalog.entries(workspace)).length
          return { tools, ...(detached > 0 && { detached }) }
        }
        const entry = namedTool(catalog, name, project)
        return {
          tools: [{ ...listed(catalog, entry), parameters: entry.tool.parameters as Json, code: entry.tool.code }],
        }
      },
      render: listText,
    },
  }
}

function listText({ tools, detached }: Result): string {
  const list = tools.map(toolText).join('\n')
  if (!detached) return list || 'There are no custom tools.'
  const note = `Tools of a workspace whose folder was moved or renamed: ${detached}. The user can reattach them under Custom Tool in the settings.`
  return `${list || 'This workspace has no custom tools.'}\n${note}`
}

function listed(catalog: Catalog, entry: StoredEntry): Listed {
  const { name, location } = entry
  const { description, source, scope, enabled, updatedAt, credentials, hosts } = entry.tool
  const error = catalog.problemOf(entry)?.message ?? ''
  return {
    name,
    description,
    source,
    scope,
    location,
    enabled,
    updatedAt,
    error,
    ...(catalog.hiddenBy(entry) === 'global' && { hidesGlobal: true }),
    ...(credentials.length > 0 && { credentials: [...credentials], hosts: [...hosts] }),
  }
}

function toolText(tool: Listed): string {
  const { name, description, source, scope, location, enabled, updatedAt, error, parameters, code } = tool
  const facts = [enabled ? 'enabled' : 'disabled', `source: ${source}`, `location: ${location}`, `scope: ${scope}`]
  if (tool.hidesGlobal) facts.push('hides the global tool of this name')
  if (tool.credentials) facts.push(`credentials: ${tool.credentials.join(' ')}`, `hosts: ${tool.hosts?.join(' ')}`)
  if (updatedAt) facts.push(`updated: ${updatedAt}`)
  const head = `${name} (${facts.join(', ')})`
  const errorLines = error ? [`  error: ${error}`] : []
  if (code !== undefined) {
    const details = [`description: ${description}`, `parameters: ${JSON.stringify(parameters)}`, 'code:', code]
    return [head, ...errorLines, ...details].join('\n')
  }
  const summary = shorten(description.replace(/\s+/g, ' '), SUMMARY_CHARS)
  return [summary ? `${head}: ${summary}` : head, ...errorLines].join('\n')
}
