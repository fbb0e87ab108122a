// Emitted from tool.yml. Change that file and run `pnpm generate sync`.
import { type Context, type PropertySpecs, configSchema, servicesOf, startPlugin } from '@dsh-kit/runtime/host'
import { openPluginData } from '@dsh-kit/runtime/store/plugin-data'
import * as plugin from './plugin.ts'
import type { PluginConfig } from './types.ts'

const settings: PropertySpecs = {
  timeoutMs: { type: 'integer', description: 'How long one call may run, in milliseconds.', default: 30000, minimum: 1 },
  memoryLimitMb: {
    type: 'integer',
    description: 'How much memory one call may use, in megabytes.',
    default: 128,
    minimum: 1,
  },
  maxResultChars: {
    type: 'integer',
    description: 'How many characters of a result the model sees.',
    default: 16000,
    minimum: 1,
  },
  maxCodeBytes: { type: 'integer', description: 'The largest body that will run, in bytes.', default: 65536, minimum: 1 },
  allowNetwork: { type: 'boolean', description: 'Whether a body may use fetch.', default: true },
  allowHosts: {
    type: 'array',
    description: 'Local or private hosts that fetch may reach, such as localhost:3000 or *.corp.example.',
    default: [],
    items: { type: 'string' },
  },
  dshHome: {
    type: 'string',
    description: 'The DSH home, which holds the tools and which fs never reaches. Empty means $DSH_HOME, then ~/.dsh.',
    default: '',
  },
  maxTools: { type: 'integer', description: 'How many tools one location may hold.', default: 100, minimum: 0 },
  tools: {
    type: 'array',
    description: 'Global tools, each with name, description, parameters, code, and optionally scope and enabled. A stored tool of the same name overrides one.',
    default: [],
  },
}

export const name = 'dsh-custom-tool'
export const inject = ['tools']
export const Config = configSchema<PluginConfig>(settings)

const load = plugin.apply

export const services = servicesOf([], plugin)

// An arrow, because dsh takes a plain function for a class, and would not wait for what it returns.
export const apply = (ctx: Context, config: PluginConfig): unknown => {
  return startPlugin(ctx, config, { name, settings, openData: openPluginData, services, load })
}
