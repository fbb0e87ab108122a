// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { type ToolSpec, type Toolset, registerTools } from '@dsh-kit/runtime/host'
import { type Context, type PropertySpecs, configSchema, startPlugin } from '@dsh-kit/runtime/host'
import { openPluginData } from '@dsh-kit/runtime/store/plugin-data'
import { gitTool, branch } from '@dsh-kit/runtime/git'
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

export const name = 'dsh-kit-git-branch'
export const inject = ['tools']
export const Config = configSchema<PluginConfig>(settings)

const tools: Toolset<PluginConfig> = [
  {
    name: 'git_branch',
    description: 'List branches, with how far each is ahead of and behind its upstream, or delete one.',
    parameters: {
      repoDir: { type: 'string', description: 'Default: the workspace.' },
      all: { type: 'boolean', description: 'Include remote branches.' },
      pattern: { type: 'string', description: 'Only names that match this glob.' },
      merged: {
        description: 'Only those merged into HEAD, or into this branch.',
        oneOf: [{ type: 'boolean' }, { type: 'string' }],
      },
      delete: { type: 'string', description: 'A local branch to delete. Destructive if only it holds some commit.' },
    },
    output: {
      type: 'object',
      properties: {
        repoDir: { type: 'string', required: true, description: "The repository's root. Paths are relative to it." },
        undo: { type: 'string', description: 'Set if the call removed work.' },
        branches: {
          type: 'array',
          description: 'The first 1,000.',
          items: {
            type: 'object',
            properties: {
              name: { type: 'string', required: true },
              current: { type: 'boolean', required: true },
              remote: { type: 'boolean' },
              upstream: { type: 'string' },
              upstreamGone: { type: 'boolean' },
              ahead: { type: 'integer' },
              behind: { type: 'integer' },
            },
            additionalProperties: false,
          },
          required: true,
        },
        detached: { type: 'boolean', required: true },
        total: { type: 'integer', required: true },
        truncated: { type: 'boolean', required: true },
        deleted: {
          type: 'object',
          properties: { name: { type: 'string', required: true }, hash: { type: 'string', required: true } },
          additionalProperties: false,
        },
      },
      additionalProperties: false,
    },
    concurrencySafe: false,
    needsApproval: false,
    operation: gitTool<types.Args, PluginConfig, types.Result>(branch, { readsOnly: false }),
  } satisfies ToolSpec<types.Args, PluginConfig, types.Result, types.Call>,
]

function load(ctx: Context, config: PluginConfig): void {
  registerTools(ctx, config, tools)
}

// An arrow, because dsh takes a plain function for a class, and would not wait for what it returns.
export const apply = (ctx: Context, config: PluginConfig): unknown => {
  return startPlugin(ctx, config, { name, settings, openData: openPluginData, load })
}
