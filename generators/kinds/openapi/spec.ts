import { z } from 'zod'
import { ASK_BEFORE, EFFECTS } from '../../spec/effect.ts'
import { baseFields, workspacePath } from '../../spec/fields.ts'
import { choice, section } from '../../spec/section.ts'
import { credentialSpec, headerName } from '../http/credential.ts'
import { examplesSpec, responseSpec } from '../http/fields.ts'
import { recipeFields } from '../recipe/fields.ts'
import { absoluteUrl } from './servers.ts'

export const MODES = ['tools', 'search'] as const
const MOST_TOOLS_BY_DEFAULT = 30

export function defaultMode(operations: number): (typeof MODES)[number] {
  return operations <= MOST_TOOLS_BY_DEFAULT ? 'tools' : 'search'
}

export function baseUrlProblem(url: string): string | undefined {
  return absoluteUrl(url) && !/[?#]|^[^/]*\/\/[^/]*@/.test(url)
    ? undefined
    : 'must be an http or https URL with no login and no query, as in https://api.example.com/v1.'
}

const override = section({
  name: z
    .string()
    .regex(
      /^[a-z][a-z0-9_]{0,63}$/,
      'must start with a letter and have up to 64 lower-case letters, digits and underscores.',
    )
    .optional()
    .describe('The whole name of its tool, or in search mode its id.'),
  description: z.string().regex(/\S/, 'is empty. Fill it in, or remove it.').optional(),
  effect: choice(EFFECTS).optional(),
  response: responseSpec.unwrap().optional(),
  examples: examplesSpec,
})

export const openapiSpec = section({
  ...baseFields('openapi'),
  document: workspacePath.describe("The OpenAPI document, in the package's folder."),
  baseUrl: z
    .string()
    .refine((url) => !baseUrlProblem(url), baseUrlProblem(''))
    .optional()
    .describe('The default of the baseUrl config.'),
  mode: choice(MODES).optional().describe('One tool for each operation, or three that search, describe and call them.'),
  include: z
    .array(z.string())
    .default([])
    .describe('Globs on a tag, an operation id or "METHOD /path". None means all.'),
  exclude: z.array(z.string()).default([]),
  credential: credentialSpec.optional(),
  headers: z
    .record(headerName, z.string())
    .default({})
    .describe('Sent with every request. They may hold {config.name}.'),
  response: responseSpec,
  timeoutMs: recipeFields('openapi').timeoutMs,
  askBefore: choice(ASK_BEFORE).default('write').describe('The default of the askBefore config.'),
  operations: z
    .record(z.string(), override)
    .default({})
    .describe('Changes to single operations, by id or "METHOD /path".'),
})

export type OpenapiSpec = z.output<typeof openapiSpec>
export type Override = z.output<typeof override>
