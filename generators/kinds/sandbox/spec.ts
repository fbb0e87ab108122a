import { z } from 'zod'
import type { PropertySpecs } from '../../../runtime/core/schema.ts'
import { SANDBOX_CONFIG } from '../../../runtime/sandbox/config.ts'
import { credentialNameProblem, hostProblem } from '../../../runtime/sandbox/key-grant.ts'
import { toolFields } from '../../spec/fields.ts'
import { choice, section } from '../../spec/section.ts'

export const BODY_PATH = 'body/tool.js'
export const SCOPES = ['global', 'workspace'] as const

// A body sees no config and returns any JSON, and its deadline is one of the budgets.
const { config: _config, output: _output, timeoutMs: _timeoutMs, ...sharedFields } = toolFields('sandbox')
const limit = z.int().min(1).optional()

function textsWithout(problemOf: (text: string) => string | undefined): z.ZodOptional<z.ZodArray<z.ZodString>> {
  const text = z.string().refine((given) => !problemOf(given), { error: ({ input }) => problemOf(String(input)) })
  return z.array(text).optional()
}

export const sandboxSpec = section({
  ...sharedFields,
  scope: choice(SCOPES).default('global').describe('`workspace` gives the body `fs`.'),
  inputSchema: z.unknown().optional().describe('In place of `parameters`: a JSON Schema, as a custom tool has.'),
  credentials: textsWithout(credentialNameProblem).describe('API keys, by name. The body sees `env.NAME`.'),
  hosts: textsWithout(hostProblem).describe('The only hosts that `fetch` sends those keys to.'),
  budgets: section({
    timeoutMs: limit,
    memoryLimitMb: limit,
    maxResultChars: limit,
    maxCodeBytes: limit,
    allowNetwork: z.boolean().optional(),
    allowHosts: z.array(z.string()).optional(),
  })
    .optional()
    .describe("This package's defaults for the sandbox's config."),
})

export type SandboxSpec = z.output<typeof sandboxSpec>

export function configWith(defaults: Readonly<Record<string, unknown>>): PropertySpecs {
  return Object.fromEntries(
    Object.entries(SANDBOX_CONFIG).map(([key, spec]) => [key, { ...spec, default: defaults[key] ?? spec.default }]),
  )
}
