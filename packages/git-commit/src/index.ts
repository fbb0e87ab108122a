// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { type ToolSpec, type Toolset, registerTools } from '@dsh-kit/runtime/host'
import { type Context, type PropertySpecs, configSchema, startPlugin } from '@dsh-kit/runtime/host'
import { openPluginData } from '@dsh-kit/runtime/store/plugin-data'
import { gitTool, commit } from '@dsh-kit/runtime/git'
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

export const name = 'dsh-kit-git-commit'
export const inject = ['tools']
export const Config = configSchema<PluginConfig>(settings)

const tools: Toolset<PluginConfig> = [
  {
    name: 'git_commit',
    description: 'Commit the staged changes, or finish a merge, revert or cherry-pick. Stage with git_stage first.',
    parameters: {
      repoDir: { type: 'string', description: 'Default: the workspace.' },
      message: { type: 'string', description: 'Optional only when finishing or amending.' },
      paths: {
        type: 'array',
        description: 'Commit only these tracked files, as they are on disk.',
        items: { type: 'string' },
      },
      amend: {
        type: 'boolean',
        description: 'Replace the last commit. Destructive, unless it only rewords an unpushed one.',
      },
      allowEmpty: { type: 'boolean' },
      noVerify: { type: 'boolean', description: 'Skip hooks. Only if the user asks.' },
    },
    output: {
      type: 'object',
      properties: {
        repoDir: { type: 'string', required: true, description: "The repository's root. Paths are relative to it." },
        undo: { type: 'string', description: 'Set if the call removed work.' },
        committed: { type: 'boolean', required: true },
        amend: { type: 'boolean', required: true },
        reason: { type: 'string', description: 'nothing-to-commit.' },
        hash: { type: 'string' },
        shortHash: { type: 'string' },
        subject: { type: 'string' },
        branch: { type: 'string', description: 'Absent when detached.' },
        filesChanged: { type: 'integer' },
        insertions: { type: 'integer' },
        deletions: { type: 'integer' },
        conflictMarkers: {
          type: 'array',
          description: 'Files of a merge commit that still hold conflict markers.',
          items: { type: 'string' },
        },
        hookOutput: { type: 'string' },
        inProgress: {
          type: 'string',
          description: 'An operation that is not finished.',
          enum: ['merge', 'rebase', 'am', 'cherry-pick', 'revert', 'bisect'],
        },
      },
      additionalProperties: false,
    },
    concurrencySafe: false,
    needsApproval: false,
    operation: gitTool<types.Args, PluginConfig, types.Result>(commit, { readsOnly: false }),
  } satisfies ToolSpec<types.Args, PluginConfig, types.Result, types.Call>,
]

function load(ctx: Context, config: PluginConfig): void {
  registerTools(ctx, config, tools)
}

// An arrow, because dsh takes a plain function for a class, and would not wait for what it returns.
export const apply = (ctx: Context, config: PluginConfig): unknown => {
  return startPlugin(ctx, config, { name, settings, openData: openPluginData, load })
}
