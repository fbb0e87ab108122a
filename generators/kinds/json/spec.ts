import { z } from 'zod'
import type { PropertySpecs, ValueSpec } from '../../../runtime/core/schema.ts'
import { LIMITS, type Limits } from '../../../runtime/json/limits.ts'
import { SYNTAXES } from '../../../runtime/json/query.ts'
import { toolFields } from '../../spec/fields.ts'
import { choice, section } from '../../spec/section.ts'

const limits: [string, { default: number; maximum?: number; description: string }][] = Object.entries(LIMITS)
// The kind fixes these.
const {
  parameters: _parameters,
  output: _output,
  config: _config,
  timeoutMs: _timeoutMs,
  concurrencySafe: _concurrencySafe,
  effect: _effect,
  askBefore: _askBefore,
  ...fields
} = toolFields('json')

export const schema = section({
  ...fields,
  file: z
    .string()
    .regex(/\S/, 'is empty. Give a path, or remove it.')
    .optional()
    .describe('The one file to query. A relative path starts at the workspace of the agent.'),
  query: z.string().optional().describe('The one query to run. Without it, the model gives one.'),
  syntax: choice(SYNTAXES).default('path').describe("The syntax of `query`, or else the default for the model's."),
  limits: section(
    Object.fromEntries(
      limits.map(([key, { maximum = Number.MAX_SAFE_INTEGER, description }]) => [
        key,
        z.int().min(1).max(maximum).optional().describe(description),
      ]),
    ),
  )
    .default({})
    .describe("Other defaults for the plugin's config."),
})

export type JsonSpec = z.output<typeof schema>

export function limitsOf(spec: JsonSpec): Limits {
  return Object.fromEntries(limits.map(([key, limit]) => [key, spec.limits[key] ?? limit.default])) as Limits
}

export function configOf(spec: JsonSpec): PropertySpecs {
  return Object.fromEntries(
    limits.map(([key, limit]) => [
      key,
      { type: 'integer', minimum: 1, ...limit, default: spec.limits[key] ?? limit.default },
    ]),
  )
}

const INPUT: ValueSpec = {
  type: 'json',
  description: 'A JSON value or JSON text. Give this or file.',
}
const FILE: ValueSpec = {
  type: 'string',
  description: 'The path of a JSON, JSON Lines, YAML or TOML file. Several values make an array.',
}
const QUERY: ValueSpec = {
  type: 'string',
  description:
    "A path (items[0].name, items[*].id, ['odd-key']), a JSON Pointer (/items/0), basic jq or JMESPath " +
    "(items[?price > `10` && kind == 'book'].name | sort(@)[:5]). Added functions: unique(list), from_json(text), " +
    "find_key(@, 'id') for each {path, value} of a key at any depth. Empty for the whole document.",
}
const SYNTAX: ValueSpec = {
  type: 'string',
  enum: SYNTAXES,
  description: 'Rarely needed: a query that is plainly JMESPath is read as that.',
}
const OUTLINE: ValueSpec = {
  type: 'boolean',
  default: false,
  description:
    'Return the shape of the match (keys, types, lengths) and not its content. Start here on a large document.',
}

export function parametersOf({ file, query, syntax }: JsonSpec): PropertySpecs {
  return {
    ...(file === undefined && { input: INPUT, file: FILE }),
    ...(query === undefined && { query: QUERY, syntax: { ...SYNTAX, default: syntax } }),
    outline: OUTLINE,
  }
}
