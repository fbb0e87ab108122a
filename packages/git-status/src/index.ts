// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { type ToolSpec, type Toolset, registerTools } from '@dsh-kit/runtime/host'
import { type Context, type PropertySpecs, configSchema, startPlugin } from '@dsh-kit/runtime/host'
import { openPluginData } from '@dsh-kit/runtime/store/plugin-data'
import { gitTool, status } from '@dsh-kit/runtime/git'
import type * as types from './types.ts'
import type { PluginConfig } from './types.ts'

const settings: PropertySpecs = {
  workDir: {
    type: 'string',
    default: '',
    description: "Where to look for the repository, in place of the agent's workspace.",
  },
  gitPath: { type: 'string', default: 'git', description: 'The git program.' },
  snapshotMaxMb: {
    type: 'integer',
    minimum: 1,
    default: 2000,
    description: 'The most space that the snapshots for git_undo take in the DSH home, in megabytes.',
  },
  snapshotMaxDays: { type: 'integer', minimum: 1, default: 14, description: 'How long git_undo can undo a call.' },
  destructivePolicy: {
    type: 'string',
    enum: ['deny', 'ask', 'allow'],
    default: 'deny',
    description: 'What happens to a destructive action. With nobody to ask, ask denies.',
  },
  rules: {
    type: 'object',
    additionalProperties: { type: 'string', enum: ['deny', 'ask', 'allow'] },
    default: {},
    description: 'Overrides of destructivePolicy, by rule id: deny, ask or allow.',
  },
  timeoutMs: {
    type: 'integer',
    minimum: 1,
    maximum: 86400000,
    default: 120000,
    description: 'How long git and its hooks may run in one call.',
  },
  maxOutputBytes: {
    type: 'integer',
    minimum: 4000,
    default: 30000,
    description: 'The most text that the model gets from one call.',
  },
}

export const name = 'dsh-kit-git-status'
export const inject = ['tools']
export const Config = configSchema<PluginConfig>(settings)

const tools: Toolset<PluginConfig> = [
  {
    name: 'git_status',
    description: 'Show the branch, its upstream, any open merge or rebase, and staged, unstaged, untracked and conflicted files.',
    parameters: {
      repoDir: { type: 'string', description: 'Default: the workspace.' },
      includeIgnored: { type: 'boolean', description: 'Also list ignored files.' },
      path: { type: 'string', description: 'Limit to a file, folder or glob.' },
    },
    output: {
      type: 'object',
      properties: {
        repoDir: { type: 'string', required: true, description: "The repository's root. Paths are relative to it." },
        undo: { type: 'string', description: 'Set if the call removed work.' },
        branch: { description: 'Null when detached.', oneOf: [{ type: 'string' }, { type: 'null' }], required: true },
        detached: { type: 'boolean', required: true },
        head: { type: 'string', description: 'The hash of HEAD. Absent before the first commit.' },
        upstream: { type: 'string' },
        upstreamGone: { type: 'boolean' },
        ahead: { type: 'integer', required: true },
        behind: { type: 'integer', required: true },
        inProgress: {
          type: 'string',
          description: 'An operation that is not finished.',
          enum: ['merge', 'rebase', 'am', 'cherry-pick', 'revert', 'bisect'],
        },
        isClean: { type: 'boolean', description: 'False while a merge or rebase is open.', required: true },
        staged: {
          type: 'array',
          items: {
            type: 'object',
            properties: {
              path: { type: 'string', required: true },
              status: {
                type: 'string',
                enum: ['added', 'modified', 'deleted', 'renamed', 'copied', 'typechanged', 'unmerged'],
                required: true,
              },
              oldPath: { type: 'string' },
              conflict: { type: 'string', description: 'Such as both modified.' },
              submodule: { type: 'boolean' },
            },
            additionalProperties: false,
          },
          required: true,
        },
        unstaged: {
          type: 'array',
          description: 'Conflicts come first.',
          items: {
            type: 'object',
            properties: {
              path: { type: 'string', required: true },
              status: {
                type: 'string',
                enum: ['added', 'modified', 'deleted', 'renamed', 'copied', 'typechanged', 'unmerged'],
                required: true,
              },
              oldPath: { type: 'string' },
              conflict: { type: 'string', description: 'Such as both modified.' },
              submodule: { type: 'boolean' },
            },
            additionalProperties: false,
          },
          required: true,
        },
        untracked: {
          type: 'array',
          description: 'A wholly untracked folder is one entry, unless path is given.',
          items: { type: 'string' },
          required: true,
        },
        ignored: { type: 'array', items: { type: 'string' } },
        totals: {
          type: 'object',
          properties: {
            staged: { type: 'integer', required: true },
            unstaged: { type: 'integer', required: true },
            unmerged: { type: 'integer', required: true },
            untracked: { type: 'integer', required: true },
            ignored: { type: 'integer' },
          },
          required: true,
          additionalProperties: false,
        },
        truncated: { type: 'boolean', description: 'A list was cut at 1,000 entries.', required: true },
      },
      additionalProperties: false,
    },
    concurrencySafe: true,
    needsApproval: false,
    operation: gitTool<types.Args, PluginConfig, types.Result>(status, { readsOnly: true }),
  } satisfies ToolSpec<types.Args, PluginConfig, types.Result, types.Call>,
]

function load(ctx: Context, config: PluginConfig): void {
  registerTools(ctx, config, tools)
}

// An arrow, because dsh takes a plain function for a class, and would not wait for what it returns.
export const apply = (ctx: Context, config: PluginConfig): unknown => {
  return startPlugin(ctx, config, { name, settings, openData: openPluginData, load })
}
