// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { gitGate, undoConfig, undoTool } from '@dsh-kit/runtime/git'
import { registerGate, registerTools } from '@dsh-kit/runtime/host'
import { type Context, type PropertySpecs, configSchema, startPlugin } from '@dsh-kit/runtime/host'
import { openPluginData } from '@dsh-kit/runtime/store/plugin-data'
import type { PluginConfig } from './types.ts'

const settings: PropertySpecs = {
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
  extraDestructivePatterns: {
    type: 'array',
    items: { type: 'string' },
    default: [],
    description: 'Case-insensitive regular expressions on the raw command. Their rule ids are extra-1, extra-2 and so on.',
  },
  extraShellTools: {
    type: 'array',
    items: { type: 'string' },
    default: [],
    description: 'The names of more tools that run shell commands.',
  },
  gitPath: { type: 'string', default: 'git', description: 'The git program.' },
  snapshotMaxMb: {
    type: 'integer',
    minimum: 1,
    default: 2000,
    description: 'The most space that the snapshots for git_undo take in the DSH home, in megabytes.',
  },
  snapshotMaxDays: { type: 'integer', minimum: 1, default: 14, description: 'How long git_undo can undo a call.' },
}

export const name = 'dsh-kit-git-gate'
export const inject = ['tools']
export const Config = configSchema<PluginConfig>(settings)

function load(ctx: Context, config: PluginConfig): void {
  registerGate(ctx, '@dsh-kit/git-gate', gitGate(config))
  registerTools(ctx, undoConfig(config), [undoTool])
}

// An arrow, because dsh takes a plain function for a class, and would not wait for what it returns.
export const apply = (ctx: Context, config: PluginConfig): unknown => {
  return startPlugin(ctx, config, { name, settings, openData: openPluginData, load })
}
