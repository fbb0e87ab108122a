// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { type ToolSpec, type Toolset, registerTools } from '@dsh-kit/runtime/host'
import { type Context, type PropertySpecs, configSchema, startPlugin } from '@dsh-kit/runtime/host'
import { openPluginData } from '@dsh-kit/runtime/store/plugin-data'
import { gitTool, log } from '@dsh-kit/runtime/git'
import type * as types from './types.ts'
import type { PluginConfig } from './types.ts'

const settings: PropertySpecs = {
  logMaxCommits: { type: 'integer', description: 'The default of maxCount.', default: 20 },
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

export const name = 'dsh-kit-git-log'
export const inject = ['tools']
export const Config = configSchema<PluginConfig>(settings)

const tools: Toolset<PluginConfig> = [
  {
    name: 'git_log',
    description: 'List commits, newest first.',
    parameters: {
      repoDir: { type: 'string', description: 'Default: the workspace.' },
      maxCount: { type: 'integer', description: 'At most 100.' },
      rev: { type: 'string', description: 'A branch, commit or range such as main..HEAD.' },
      path: { type: 'string', description: 'Only commits that touch this file (across renames), folder or glob.' },
      all: { type: 'boolean', description: 'Include all branches.' },
      skip: { type: 'integer' },
      author: { type: 'string', description: 'Text in the name or email.' },
      grep: { type: 'string', description: 'Plain text in the message.' },
      search: { type: 'string', description: 'Only commits that add or remove this text.' },
      since: { type: 'string', description: 'Such as 2025-03-31 or "2 weeks ago".' },
      until: { type: 'string' },
      reflog: { type: 'boolean', description: 'List where HEAD or rev has been, lost commits too.' },
    },
    output: {
      type: 'object',
      properties: {
        repoDir: { type: 'string', required: true, description: "The repository's root. Paths are relative to it." },
        undo: { type: 'string', description: 'Set if the call removed work.' },
        truncated: { type: 'boolean', description: 'More commits follow.', required: true },
        shallow: { type: 'boolean', description: "A shallow clone's history stops here." },
        commits: {
          type: 'array',
          items: {
            type: 'object',
            properties: {
              hash: { type: 'string', required: true },
              shortHash: { type: 'string', required: true },
              authorName: { type: 'string', required: true },
              authorEmail: { type: 'string', required: true },
              date: { type: 'string', description: 'The author date, in ISO 8601.', required: true },
              subject: { type: 'string', required: true },
              body: { type: 'string', required: true },
              messageCut: { type: 'boolean', description: 'The subject or body was over 16 KiB.' },
              reflog: { type: 'string', description: 'With reflog: the entry, such as HEAD@{1}, and what was done.' },
              path: { type: 'string', description: "The file's name in this commit, if it had another." },
              oldPath: { type: 'string', description: 'The name that this commit renamed or copied it from.' },
            },
            additionalProperties: false,
          },
          required: true,
        },
      },
      additionalProperties: false,
    },
    concurrencySafe: true,
    needsApproval: false,
    operation: gitTool<types.Args, PluginConfig, types.Result>(log, { readsOnly: true }),
  } satisfies ToolSpec<types.Args, PluginConfig, types.Result, types.Call>,
]

function load(ctx: Context, config: PluginConfig): void {
  registerTools(ctx, config, tools)
}

// An arrow, because dsh takes a plain function for a class, and would not wait for what it returns.
export const apply = (ctx: Context, config: PluginConfig): unknown => {
  return startPlugin(ctx, config, { name, settings, openData: openPluginData, load })
}
