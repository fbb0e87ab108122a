import { z } from 'zod'
import { TOOL_NAME_ADVICE, TOOL_NAME_PATTERN } from '../names.ts'
import { ASK_BEFORE, EFFECTS } from './effect.ts'
import { packageKeys, workspacePath } from './package-keys.ts'
import { choice, section } from './section.ts'
import { configSpecs, namedValues, propertySpecs, valueSpec } from './value.ts'

export const FORMAT_VERSION = 1

const shownText = z.string().regex(/\S/, 'is empty. Fill it in, or remove it.').optional()
const shownTexts = { title: shownText, description: shownText }
const translation = section({
  ...shownTexts,
  config: namedValues(section(shownTexts)).optional().describe('The labels of the settings page, by config key.'),
}).optional()

/** The keys of every kind of spec. */
export function baseFields<const Name extends string>(kind: Name) {
  return {
    formatVersion: z
      .literal(FORMAT_VERSION, `must be ${FORMAT_VERSION}, with no quotes.`)
      .describe('The version of this file format.'),
    kind: choice([kind]),
    name: z.string().regex(TOOL_NAME_PATTERN, TOOL_NAME_ADVICE).describe('The name that the model calls.'),
    description: z
      .string()
      .regex(/\S/, 'is empty. Say what it does.')
      .describe('What it does. The model chooses tools by this text.'),
    title: shownText.describe('Its name in plugin lists. Left out, it is `name` in words.'),
    icon: workspacePath
      .optional()
      .describe("An SVG, PNG, JPEG or WebP file in the package's folder, of up to 256 KiB."),
    locale: section({ en: translation, zh: translation })
      .default({})
      .describe('The title and description in plugin lists, by language.'),
    inheritedRowId: z
      .string()
      .regex(/^[a-z][a-z0-9-]*$/, 'must have only lower-case letters, digits and hyphens.')
      .optional()
      .describe("The row id of a plugin that this one replaces, so that its users' config carries over."),
    config: configSpecs.default({}).describe('Settings that users put in their profile.'),
    ...packageKeys,
  }
}

export { workspacePath }

export const exampleFields = {
  title: z.string().optional(),
  arguments: namedValues(z.unknown()).default({}),
  config: namedValues(z.unknown()).optional(),
  files: z
    .record(workspacePath, z.union([z.string(), section({ base64: z.base64() })]))
    .optional()
    .describe('Files to put in the workspace, by path.'),
  before: z
    .array(section({ tool: z.string(), arguments: namedValues(z.unknown()).default({}) }))
    .optional()
    .describe("Calls of the package's tools to make first."),
  result: z.unknown().optional().describe('The exact value to expect.'),
  text: z.string().optional().describe('Something that the text for the model must contain.'),
  error: z.string().optional().describe('The call must fail, with a message that contains this.'),
}

/** The keys of a spec that registers one tool. */
export function toolFields<const Name extends string>(kind: Name) {
  return {
    ...baseFields(kind),
    parameters: propertySpecs.default({}),
    output: valueSpec.default({ type: 'json' }).describe('The value that the tool returns.'),
    timeoutMs: z
      .int()
      .min(1)
      .max(2 ** 31 - 1)
      .optional()
      .describe('The deadline of one call.'),
    concurrencySafe: z.boolean().default(false).describe('Whether calls may overlap with other calls.'),
    needsApproval: z.boolean().default(false).describe('Whether the user must approve each call.'),
    effect: choice(EFFECTS)
      .optional()
      .describe("What a call changes. With dsh's mode, it decides when the user is asked."),
    askBefore: choice(ASK_BEFORE).optional().describe('The default of the askBefore config. Left out, it is destroy.'),
    deferLoading: z
      .boolean()
      .default(false)
      .describe('Whether later versions of dsh hold its definition back until a plugin activates it.'),
    examples: z.array(section(exampleFields)).default([]).describe('Each becomes a test and a part of the README.'),
  }
}

export type BaseSpec = Omit<z.output<z.ZodObject<ReturnType<typeof baseFields<string>>>>, 'config'>
export type ToolSpec = z.output<z.ZodObject<ReturnType<typeof toolFields<string>>>>

export type Example = z.output<z.ZodObject<typeof exampleFields>>
