// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { gitGuard, shellGate } from '@dsh-kit/runtime/gate'
import { registerGate } from '@dsh-kit/runtime/host'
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
}

export const name = 'dsh-kit-git-gate'
export const inject = ['tools']
export const Config = configSchema<PluginConfig>(settings)

function load(ctx: Context, config: PluginConfig): void {
  registerGate(ctx, '@dsh-kit/git-gate', shellGate(gitGuard, config))
}

export function apply(ctx: Context, config: PluginConfig): unknown {
  return startPlugin(ctx, config, { name, settings, openData: openPluginData, load })
}
