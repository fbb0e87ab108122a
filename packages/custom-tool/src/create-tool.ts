import { type ToolDefinition, defineTool } from '@deepseek-ai/dsh-tools'
import { type Context, ToolError, projectOf, requireApproval } from '@dsh-kit/runtime/host'
import { approvalText } from './approval-text.ts'
import type { Catalog } from './catalog.ts'
import { isDisabledByUser, requireModelsOwn, requireNotDisabledByUser } from './ownership.ts'
import type { ToolInput } from './protocol.ts'
import { type Save, problemsOf, recordOf, write } from './save.ts'
import type { PluginConfig } from './types.ts'
import { OWN_TOOLS } from './validate.ts'

function descriptionFor({ allowNetwork, timeoutMs }: PluginConfig): string {
  return `Save a JavaScript tool that you can call from your next step on, and in later sessions. Using a name of yours again replaces that tool.
The code is the body of \`async (args, env) => { ... }\` and must return a JSON value; throw to fail. It runs in a sandbox for up to ${timeoutMs} ms and keeps no state between calls. It has standard JavaScript, Intl, console, timers, URL, TextEncoder, TextDecoder, atob, btoa and ${allowNetwork ? 'fetch (public hosts)' : 'no network'}. It has no require, import, process or Buffer.`
}

const PARAMETERS = {
  name: {
    type: 'string',
    required: true,
    description: 'Lower-case letters, digits and underscores, as in count_words.',
  },
  description: { type: 'string', required: true, description: 'What it does and when to use it.' },
  parameters: {
    type: 'object',
    additionalProperties: true,
    required: true,
    description:
      'JSON Schema of args, with type "object" at the root. Only these keywords: type (one), properties, required, items, enum, const, oneOf, additionalProperties (boolean), description, title, default (not applied), examples.',
  },
  code: { type: 'string', required: true, description: 'As in: return { words: args.text.split(/\\s+/).length }' },
  scope: {
    type: 'string',
    enum: ['global', 'workspace'],
    description:
      'global (default): no files. workspace: adds the async global fs, with readFile(path), writeFile(path, text) and list(dir), inside the workspace.',
  },
  location: {
    type: 'string',
    enum: ['workspace', 'global'],
    description:
      "workspace (default): offered in this workspace only. global: offered everywhere, and needs the user's approval.",
  },
  enabled: { type: 'boolean', description: 'Default true. A replaced tool stays as it was.' },
} as const

const RESULT = {
  type: 'object',
  additionalProperties: false,
  properties: {
    name: { type: 'string', required: true },
    replaced: { type: 'boolean', required: true },
    location: { type: 'string', enum: ['workspace', 'global'], required: true },
    total: { type: 'integer', required: true, description: 'How many tools that location holds.' },
    enabled: { type: 'boolean', required: true },
  },
} as const

export function createTool(ctx: Context, catalog: Catalog): ToolDefinition {
  /** Throws unless the model may save this, as the store stands now. */
  function checkedSave(input: ToolInput, workspace: string | undefined, enabled: boolean | undefined): Save {
    const replaces = catalog.find(input.name, input.workspace)
    const namesake = replaces ?? catalog.visibleFrom(workspace).find(({ name }) => name === input.name)
    if (namesake) requireModelsOwn(namesake, 'replace')
    if (replaces && enabled) requireNotDisabledByUser(replaces, 'enable')
    const save: Save = { input, author: { source: 'model', workspace }, replaces }
    // The user may tidy a stored copy that another plugin hides. The model would take the save for a working tool.
    const hidden = replaces && catalog.isTaken(input.name) ? catalog.problemOf(replaces) : undefined
    const problems = hidden ? [hidden] : problemsOf(catalog, save)
    if (problems.length === 0) return save
    throw new ToolError('INVALID_TOOL', 'Nothing was saved.', problems.map(({ message }) => message).join('\n'))
  }

  return defineTool({
    name: OWN_TOOLS.create,
    description: descriptionFor(catalog.config),
    parameters: PARAMETERS,
    output: {
      schema: RESULT,
      render: (_args, { name, replaced, location, total, enabled }) => {
        const state = enabled ? 'You can call it from your next step.' : 'It is disabled, so it cannot be called.'
        const text = `${replaced ? 'Replaced' : 'Created'} ${name} (location: ${location}, total there: ${total}). ${state}`
        return [{ type: 'text', text }]
      },
    },
    async execute({ name, description, parameters, code, scope = 'global', location = 'workspace', enabled }, exec) {
      const own = projectOf(exec.agent)
      if (location === 'workspace' && own === undefined)
        throw new ToolError(
          'NO_WORKSPACE',
          'This call has no workspace root to keep the tool for.',
          'Use location "global".',
        )
      const input = { name, description, parameters, code, scope, workspace: location === 'global' ? undefined : own }

      catalog.refresh()
      const { replaces } = checkedSave(input, own, enabled)
      if (location === 'global')
        await requireApproval({ ctx, exec }, approvalText(input, Boolean(replaces), catalog.config))

      const result = await catalog.change(() => {
        exec.signal.throwIfAborted()
        // Again, because the store may have changed while the user decided.
        const save = checkedSave(input, own, enabled)
        const isOn = enabled ?? save.replaces?.tool.enabled ?? true
        const disabledByModel = !isOn && !isDisabledByUser(save.replaces)
        write(catalog, save, recordOf(save, { enabled: isOn, ...(disabledByModel && { disabledByModel }) }))
        return { replaced: save.replaces !== undefined, enabled: isOn }
      })
      return { name, location, total: catalog.entries(input.workspace).length, ...result }
    },
  })
}
