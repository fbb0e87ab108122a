// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { type ToolSpec, type Toolset, registerTools } from '@dsh-kit/runtime/host'
import { type Context, type PropertySpecs, configSchema, startPlugin } from '@dsh-kit/runtime/host'
import { openPluginData } from '@dsh-kit/runtime/store/plugin-data'
import { gitTool, undo } from '@dsh-kit/runtime/git'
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

export const name = 'dsh-kit-git-undo'
export const inject = ['tools']
export const Config = configSchema<PluginConfig>(settings)

const tools: Toolset<PluginConfig> = [
  {
    name: 'git_undo',
    description: 'Undo the last git change made by a tool or in the shell, restoring lost files, index, branches and stashes. Keeps later edits. Not pushes.',
    parameters: {
      repoDir: { type: 'string', description: 'Default: the workspace.' },
      list: { type: 'boolean', description: 'Only list the saved changes.' },
      id: { type: 'string', description: 'An earlier change.' },
      paths: { type: 'array', description: 'Restore only these.', items: { type: 'string' } },
    },
    output: {
      type: 'object',
      properties: {
        repoDir: { type: 'string', required: true, description: "The repository's root. Paths are relative to it." },
        undo: { type: 'string', description: 'Set if the call removed work.' },
        changes: {
          type: 'array',
          description: 'With list, the newest 30.',
          items: {
            type: 'object',
            properties: {
              id: { type: 'string', required: true },
              time: { type: 'string', required: true },
              call: { type: 'string', required: true },
              changed: { type: 'string', required: true },
              removed: { type: 'string' },
            },
            additionalProperties: false,
          },
        },
        undone: {
          type: 'object',
          properties: {
            id: { type: 'string', required: true },
            time: { type: 'string', required: true },
            call: { type: 'string', required: true },
            changed: { type: 'string', required: true },
            removed: { type: 'string' },
          },
          additionalProperties: false,
        },
        restored: { type: 'array', items: { type: 'string' } },
        totalRestored: { type: 'integer' },
        left: { type: 'array', description: 'What stays as it is.', items: { type: 'string' } },
        id: { type: 'string', description: 'Undo this id to reverse the undo.' },
      },
      additionalProperties: false,
    },
    concurrencySafe: false,
    needsApproval: false,
    operation: gitTool<types.Args, PluginConfig, types.Result>(undo, { readsOnly: false }),
  } satisfies ToolSpec<types.Args, PluginConfig, types.Result, types.Call>,
]

function load(ctx: Context, config: PluginConfig): void {
  registerTools(ctx, config, tools)
}

// An arrow, because dsh takes a plain function for a class, and would not wait for what it returns.
export const apply = (ctx: Context, config: PluginConfig): unknown => {
  return startPlugin(ctx, config, { name, settings, openData: openPluginData, load })
}
