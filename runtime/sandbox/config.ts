import type { ValueSpec } from '../core/schema.ts'

/** The budgets of one call, and what it may reach. */
export interface SandboxConfig {
  readonly timeoutMs: number
  readonly memoryLimitMb: number
  readonly maxResultChars: number
  readonly maxCodeBytes: number
  readonly allowNetwork: boolean
  readonly allowHosts: readonly string[]
  readonly dshHome: string
}

export const SANDBOX_DEFAULTS: SandboxConfig = {
  timeoutMs: 30_000,
  memoryLimitMb: 128,
  maxResultChars: 16_000,
  maxCodeBytes: 65_536,
  allowNetwork: true,
  allowHosts: [],
  dshHome: '',
}

export const SANDBOX_CONFIG: Readonly<Record<keyof SandboxConfig, ValueSpec>> = {
  timeoutMs: budget('timeoutMs', 'How long one call may run, in milliseconds.'),
  memoryLimitMb: budget('memoryLimitMb', 'How much memory one call may use, in megabytes.'),
  maxResultChars: budget('maxResultChars', 'How many characters of a result the model sees.'),
  maxCodeBytes: budget('maxCodeBytes', 'The largest body that will run, in bytes.'),
  allowNetwork: {
    type: 'boolean',
    default: SANDBOX_DEFAULTS.allowNetwork,
    description: 'Whether a body may use fetch.',
  },
  allowHosts: {
    type: 'array',
    items: { type: 'string' },
    default: SANDBOX_DEFAULTS.allowHosts,
    description: 'Local or private hosts that fetch may reach, such as localhost:3000 or *.corp.example.',
  },
  dshHome: {
    type: 'string',
    default: SANDBOX_DEFAULTS.dshHome,
    description: 'The DSH home, which fs never reaches. Empty means $DSH_HOME, then ~/.dsh.',
  },
}

function budget(key: keyof SandboxConfig, description: string): ValueSpec {
  return { type: 'integer', minimum: 1, default: SANDBOX_DEFAULTS[key], description }
}
