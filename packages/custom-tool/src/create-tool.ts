import { ToolError, type ToolSpec } from '@dsh-kit/runtime/host'
import { saveApproval } from './approval-text.ts'
import type { Catalog } from './catalog.ts'
import { isDisabledByUser, requireModelsOwn, requireNotDisabledByUser, wasApproved } from './ownership.ts'
import type { Scope, ToolInput } from './protocol.ts'
import { type Save, problemsOf, write } from './save.ts'
import type { PluginConfig } from './types.ts'
import { OWN_TOOLS } from './validate.ts'

function descriptionFor({ allowNetwork, timeoutMs }: PluginConfig): string {
  return `Save a JavaScript tool that you can call from your next step on, and in later sessions. Using a name of yours again replaces that tool.
The code is the body of \`async (args, env) => { ... }\` and must return a JSON value; throw to fail. It runs in a sandbox for up to ${timeoutMs} ms and keeps no state between calls. Its globals: standard JavaScript, Intl, console, timers, URL, TextEncoder, TextDecoder, atob, btoa, Buffer, crypto (subtle, randomUUID, getRandomValues, createHash, createHmac, createCipheriv), path, Blob, FormData, Request, Response, web streams, CompressionStream, DecompressionStream, DOMParser and ${allowNetwork ? 'fetch (public hosts)' : 'no network'}. require gives crypto, path, fs/promises and zlib. There are no npm packages, no process and no fs.*Sync.`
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
      'JSON Schema of args, with type "object" at the root. Arguments are checked against it (minimum, pattern, format and the like too), and defaults are applied.',
  },
  code: { type: 'string', required: true, description: 'As in: return { words: args.text.split(/\\s+/).length }' },
  scope: {
    type: 'string',
    enum: ['global', 'workspace'],
    description:
      'global (default): no files. workspace: adds the global fs, like fs/promises inside the workspace: readFile, writeFile, appendFile, readdir, stat, mkdir, rename, copyFile, rm. readFile(path) gives text, and readFile(path, {encoding: null}) a Buffer.',
  },
  location: {
    type: 'string',
    enum: ['workspace', 'global'],
    description:
      "workspace (default): offered in this workspace only. global: offered everywhere, and needs the user's approval. With the name of your workspace tool, global moves that tool.",
  },
  credentials: {
    type: 'array',
    items: { type: 'string' },
    description:
      'Names of API keys, as in GITHUB_TOKEN. Put env.GITHUB_TOKEN in a fetch header or URL: it is a placeholder, which fetch fills in. The user approves every save of such a tool, and sets the value in the Custom Tool settings. Never put a key in the code.',
  },
  hosts: {
    type: 'array',
    items: { type: 'string' },
    description: 'With credentials: the only hosts that they are sent to, as in api.github.com.',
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

interface Args extends Pick<ToolInput, 'name' | 'description' | 'parameters' | 'code'> {
  readonly credentials?: readonly string[]
  readonly hosts?: readonly string[]
  readonly scope?: Scope
  readonly location?: Scope
  readonly enabled?: boolean
}

type Result = { name: string; replaced: boolean; location: Scope; total: number; enabled: boolean }

export function createTool(catalog: Catalog): ToolSpec<Args, PluginConfig, Result> {
  /** Throws unless the model may save this, as the store stands now. */
  function checkedSave(input: ToolInput, workspace: string | undefined, enabled: boolean | undefined): Save {
    // A global save takes the place of this workspace's tool, if no global one has the name.
    const replaces = catalog.find(input.name, input.workspace) ?? catalog.find(input.name, input.workspace ?? workspace)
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

  return {
    name: OWN_TOOLS.create,
    description: descriptionFor(catalog.config),
    parameters: PARAMETERS,
    output: RESULT,
    effect: 'write',
    operation: {
      approvalReason(args, { project, permission }) {
        const input = inputOf(args, project)
        catalog.refresh()
        const { replaces } = checkedSave(input, project, args.enabled)
        const reachesFar = input.workspace === undefined || input.credentials.length > 0
        const mustAsk = reachesFar || (replaces && wasApproved(replaces)) || permission.mode === 'read-only'
        return mustAsk ? saveApproval(input, replaces, catalog.config) : undefined
      },
      async run(args, { project, signal }) {
        const { name, location = 'workspace' } = args
        const input = inputOf(args, project)
        const { result } = await catalog.change(() => {
          signal.throwIfAborted()
          // Again, because the store may have changed while the user decided.
          const save = checkedSave(input, project, args.enabled)
          const enabled = args.enabled ?? save.replaces?.tool.enabled ?? true
          const disabledByModel = !enabled && !isDisabledByUser(save.replaces)
          write(catalog, save, {
            enabled,
            ...(disabledByModel && { disabledByModel }),
            sample: save.replaces?.tool.sample,
          })
          return { replaced: save.replaces !== undefined, enabled }
        })
        return { name, location, total: catalog.entries(input.workspace).length, ...result }
      },
      render({ name, replaced, location, total, enabled }) {
        const state = enabled ? 'You can call it from your next step.' : 'It is disabled, so it cannot be called.'
        return `${replaced ? 'Replaced' : 'Created'} ${name} (location: ${location}, total there: ${total}). ${state}`
      },
    },
  }
}

function inputOf(args: Args, project: string | undefined): ToolInput {
  const {
    name,
    description,
    parameters,
    code,
    scope = 'global',
    location = 'workspace',
    credentials = [],
    hosts = [],
  } = args
  if (location === 'workspace' && project === undefined)
    throw new ToolError(
      'NO_WORKSPACE',
      'This call has no workspace root to keep the tool for.',
      'Use location "global".',
    )
  const workspace = location === 'global' ? undefined : project
  return { name, description, parameters, code, scope, credentials, hosts, workspace }
}
