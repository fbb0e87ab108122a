import { z } from 'zod'
import type { PropertySpecs } from '../../../runtime/core/schema.ts'
import { baseFields } from '../../spec/fields.ts'
import { POLICY_CONFIG } from '../../spec/policy.ts'
import { choice, section } from '../../spec/section.ts'
import type { SpecView } from '../../spec/source.ts'
import { namedValues } from '../../spec/value.ts'
import { SNAPSHOT_CONFIG } from '../git/spec.ts'

const GATE_CONFIG: PropertySpecs = {
  ...POLICY_CONFIG,
  extraDestructivePatterns: {
    type: 'array',
    items: { type: 'string' },
    default: [],
    description:
      'Case-insensitive regular expressions on the raw command. Their rule ids are extra-1, extra-2 and so on.',
  },
  extraShellTools: {
    type: 'array',
    items: { type: 'string' },
    default: [],
    description: 'The names of more tools that run shell commands.',
  },
}

export const PROGRAM_PATTERN: RegExp = /^\w[\w.+-]*$/
export const PROGRAM_ADVICE = "must be a program's name alone, with no folder or arguments, as in kubectl."

const SPELLINGS = String.raw`--?\w[\w.-]*(\|--?\w[\w.-]*)*`
const sentence = z.string().regex(/\S/, 'is empty. The model reads it when it is refused.')
const conditions = z.array(
  z
    .string()
    .regex(new RegExp(`^${SPELLINGS}(=.*)?$`), 'must be one option, as in --force, --force|-f or --grace-period=0.'),
)

const rule = section({
  id: z
    .string()
    .regex(
      /^(?!extra-\d+$)[a-z][a-z0-9-]*$/,
      'must have only lower-case letters, digits and hyphens, and not be extra-N.',
    )
    .describe('What users write under `rules` in their config.'),
  command: z
    .string()
    .regex(/^(?!(.*\s)?-)/s, 'must hold only operands. Put options under `with`.')
    .optional()
    .describe('The leading operands, as in "delete namespace|ns". * stands for any text.'),
  with: conditions.optional().describe('It matches only with one of these options.'),
  unless: conditions.optional().describe('It does not match with any of these options.'),
  loses: sentence.describe('Completes "It would lose: …".'),
  instead: sentence.describe('The safe alternative. Completes "Instead: …".'),
})

const example = section({
  command: z.string().describe('It goes through the gate, and is never run.'),
  tool: z.string().default('bash').describe('The shell tool that is called.'),
  config: namedValues(z.unknown()).optional(),
  blockedBy: z.string().optional().describe('The id of a rule that must block it. Left out, it must pass.'),
})

export const gateSpec = section({
  ...baseFields('gate'),
  builtin: choice(['git']).optional().describe("One of the kit's own rule sets, in place of `program` and `rules`."),
  program: z.string().regex(PROGRAM_PATTERN, PROGRAM_ADVICE).optional().describe('The program to guard.'),
  valueOptions: z
    .array(z.string().regex(new RegExp(`^${SPELLINGS}$`), 'must be the spellings of one option, as in --namespace|-n.'))
    .optional()
    .describe('The options whose value may be the next argument.'),
  safeOptions: conditions.optional().describe('Options that make any call harmless, such as --help.'),
  abbreviations: z.boolean().optional().describe('Whether the program takes the start of a long option for the whole.'),
  rules: z.array(rule).min(1).optional(),
  examples: z.array(example).default([]).describe('Each becomes a test and a row in the README.'),
})

export type GateSpec = z.output<typeof gateSpec>

/** The settings that the gate itself reads. */
export function ownConfig({ builtin }: GateSpec): PropertySpecs {
  return builtin ? { ...GATE_CONFIG, ...SNAPSHOT_CONFIG } : GATE_CONFIG
}

export function checkKeys(spec: GateSpec, source: SpecView): void {
  for (const key of ['program', 'rules', 'valueOptions', 'safeOptions', 'abbreviations'] as const) {
    if (spec.builtin && spec[key] !== undefined)
      source.report([key], 'cannot go with `builtin`. Remove one of the two.')
  }
  for (const key of ['program', 'rules'] as const) {
    if (!spec.builtin && !spec[key]) source.report([key], 'is missing. Add it.')
  }
  for (const key of Object.keys(spec.config).filter((name) => !Object.hasOwn(ownConfig(spec), name))) {
    source.report(['config', key], `is never read by a gate. Use one of: ${Object.keys(ownConfig(spec)).join(', ')}.`)
  }
  spec.rules?.forEach(({ id }, index, rules) => {
    if (rules.findIndex((other) => other.id === id) < index)
      source.report(['rules', index, 'id'], 'is used twice. Choose another.')
  })
}
