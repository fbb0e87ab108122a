// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { type ToolSpec, type Toolset, registerTools } from '@dsh-kit/runtime/host'
import { type Context, type PropertySpecs, configSchema, startPlugin } from '@dsh-kit/runtime/host'
import { openPluginData } from '@dsh-kit/runtime/store/plugin-data'
import { gitTool, show } from '@dsh-kit/runtime/git'
import type * as types from './types.ts'
import type { PluginConfig } from './types.ts'

const settings: PropertySpecs = {
  diffContextLines: { type: 'integer', description: 'The default of contextLines.', default: 3, minimum: 0 },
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

export const name = 'dsh-kit-git-show'
export const inject = ['tools']
export const Config = configSchema<PluginConfig>(settings)

const tools: Toolset<PluginConfig> = [
  {
    name: 'git_show',
    description: "Show a commit's message and changed files (a merge against its first parent), or a file as it was at a commit.",
    parameters: {
      repoDir: { type: 'string', description: 'Default: the workspace.' },
      rev: { type: 'string', description: 'Default: HEAD.' },
      patch: { type: 'boolean', description: 'Include the changed lines.' },
      contextLines: { type: 'integer' },
      path: { type: 'string', description: "Get this file's content at rev; with patch, only its changes." },
      offset: { type: 'integer', description: 'Lines to skip, to continue after a cut.' },
      skip: { type: 'integer', description: 'Files to skip, for the next page.' },
    },
    output: {
      type: 'object',
      properties: {
        repoDir: { type: 'string', required: true, description: "The repository's root. Paths are relative to it." },
        undo: { type: 'string', description: 'Set if the call removed work.' },
        hash: { type: 'string', required: true },
        shortHash: { type: 'string', required: true },
        authorName: { type: 'string', required: true },
        authorEmail: { type: 'string', required: true },
        date: { type: 'string', description: 'The author date, in ISO 8601.', required: true },
        subject: { type: 'string', required: true },
        body: { type: 'string', required: true },
        messageCut: { type: 'boolean', description: 'The subject or body was over 16 KiB.' },
        parents: { type: 'array', items: { type: 'string' } },
        stash: { type: 'boolean', description: 'It is a stash. Its untracked files are among the files.' },
        shallow: { type: 'boolean', description: 'A shallow clone lacks its parents, so every file shows as added.' },
        files: {
          type: 'array',
          description: 'The first 1,000.',
          items: {
            type: 'object',
            properties: {
              path: { type: 'string', required: true },
              status: {
                type: 'string',
                enum: ['added', 'modified', 'deleted', 'renamed', 'copied', 'unmerged'],
                required: true,
              },
              insertions: { type: 'integer', required: true },
              deletions: { type: 'integer', required: true },
              oldPath: { type: 'string' },
              oldMode: { type: 'string', description: 'With newMode, when the mode or the type changed.' },
              newMode: { type: 'string' },
              binary: { type: 'boolean' },
              patch: { type: 'string' },
              patchLines: { type: 'integer', description: 'The length of the whole patch.' },
              patchCut: { type: 'boolean' },
            },
            additionalProperties: false,
          },
          required: true,
        },
        totalFiles: { type: 'integer', required: true },
        totalInsertions: { type: 'integer', required: true },
        totalDeletions: { type: 'integer', required: true },
        truncated: {
          type: 'boolean',
          description: 'Something was cut. The totals are exact either way.',
          required: true,
        },
        file: {
          type: 'object',
          description: 'The file at the revision. files is then empty.',
          properties: {
            path: { type: 'string', required: true },
            bytes: { type: 'integer', required: true },
            totalLines: { type: 'integer' },
            binary: { type: 'boolean' },
            content: { type: 'string' },
          },
          additionalProperties: false,
        },
      },
      additionalProperties: false,
    },
    concurrencySafe: true,
    needsApproval: false,
    operation: gitTool<types.Args, PluginConfig, types.Result>(show, { readsOnly: true }),
  } satisfies ToolSpec<types.Args, PluginConfig, types.Result, types.Call>,
]

function load(ctx: Context, config: PluginConfig): void {
  registerTools(ctx, config, tools)
}

// An arrow, because dsh takes a plain function for a class, and would not wait for what it returns.
export const apply = (ctx: Context, config: PluginConfig): unknown => {
  return startPlugin(ctx, config, { name, settings, openData: openPluginData, load })
}
