// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { type ToolSpec, type Toolset, registerTools } from '@dsh-kit/runtime/host'
import { type Context, type PropertySpecs, configSchema, startPlugin } from '@dsh-kit/runtime/host'
import { openPluginData } from '@dsh-kit/runtime/store/plugin-data'
import { gitTool, merge } from '@dsh-kit/runtime/git'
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

export const name = 'dsh-kit-git-merge'
export const inject = ['tools']
export const Config = configSchema<PluginConfig>(settings)

const tools: Toolset<PluginConfig> = [
  {
    name: 'git_merge',
    description: 'Merge a branch or commit into the current branch. After conflicts: resolve, git_stage, git_commit.',
    parameters: {
      repoDir: { type: 'string', description: 'Default: the workspace.' },
      branch: { type: 'string' },
      ffOnly: { type: 'boolean', description: 'Only fast-forward.' },
      noFf: { type: 'boolean', description: 'Always make a merge commit.' },
      squash: { type: 'boolean', description: 'Only stage its changes, for one git_commit.' },
      message: { type: 'string' },
      abort: { type: 'boolean', description: 'Undo the open merge instead.' },
    },
    output: {
      type: 'object',
      properties: {
        repoDir: { type: 'string', required: true, description: "The repository's root. Paths are relative to it." },
        undo: { type: 'string', description: 'Set if the call removed work.' },
        merged: { type: 'boolean', required: true },
        reason: { type: 'string', description: 'Such as conflict, not-fast-forward, local-changes or in-progress.' },
        message: { type: 'string', required: true },
        upToDate: { type: 'boolean' },
        conflicts: { type: 'array', items: { type: 'string' } },
        totalConflicts: { type: 'integer' },
        inProgress: {
          type: 'string',
          description: 'An operation that is not finished.',
          enum: ['merge', 'rebase', 'am', 'cherry-pick', 'revert', 'bisect'],
        },
        aborted: { type: 'boolean' },
      },
      additionalProperties: false,
    },
    concurrencySafe: false,
    needsApproval: false,
    operation: gitTool<types.Args, PluginConfig, types.Result>(merge, { readsOnly: false }),
  } satisfies ToolSpec<types.Args, PluginConfig, types.Result, types.Call>,
]

function load(ctx: Context, config: PluginConfig): void {
  registerTools(ctx, config, tools)
}

// An arrow, because dsh takes a plain function for a class, and would not wait for what it returns.
export const apply = (ctx: Context, config: PluginConfig): unknown => {
  return startPlugin(ctx, config, { name, settings, openData: openPluginData, load })
}
