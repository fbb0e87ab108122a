import { z } from 'zod'
import type { PropertySpecs, ValueSpec } from '../../../runtime/core/schema.ts'
import { SYNTAXES, queryProblem } from '../../../runtime/json/query.ts'
import { escapePlaceholders, placeholdersIn } from '../../../runtime/recipe/placeholders.ts'
import type { ReadingSpec } from '../../../runtime/recipe/reading.ts'
import type { Question } from '../../commands/ask.ts'
import { type ToolSpec, toolFields } from '../../spec/fields.ts'
import { choice, section } from '../../spec/section.ts'
import type { SpecPath, SpecView } from '../../spec/source.ts'

/** A text with placeholders, and where it stands in the spec. */
export interface Template {
  readonly path: PropertyKey[]
  readonly text: string
}

export const APPROVAL: Question = { flag: 'approval', type: 'switch', message: 'Must the user approve each call?' }

export const FORMATS = ['text', 'lines', 'json'] as const

/** The keys that the two kinds with no code share. Their output is the kind's own. */
export function recipeFields<const Name extends string>(kind: Name) {
  const { output: _output, timeoutMs, ...fields } = toolFields(kind)
  return { ...fields, timeoutMs: timeoutMs.default(30_000) }
}

export function maxBytesField(fallback: number): z.ZodDefault<z.ZodInt> {
  return z.int().min(1).max(256_000_000).default(fallback).describe('The most that is read.')
}

export const readingFields = {
  format: choice(FORMATS).optional(),
  query: z.string().optional().describe('Keeps only this part of the JSON, or of the list of lines.'),
  syntax: choice(SYNTAXES).default('path'),
  maxBytes: maxBytesField(10_000_000),
  maxTextLength: z.int().min(1).default(40_000).describe('The text for the model is cut after this many characters.'),
}

export const readingSpec: z.ZodType<ReadingSpec> = section(readingFields).prefault({})

export function resultSpec(own: PropertySpecs): ValueSpec {
  const properties: PropertySpecs = {
    ...own,
    text: { type: 'string', required: true, description: 'What the model reads.' },
    data: { type: 'json', description: 'The JSON value or the lines, after the query.' },
    truncated: { type: 'boolean', description: 'True when the text is cut.' },
    note: { type: 'string', description: 'Says so when some bytes could not be read as text.' },
  }
  return { type: 'object', properties, additionalProperties: false }
}

export async function checkReading(
  { format, query, syntax }: ReadingSpec,
  path: SpecPath,
  source: SpecView,
): Promise<void> {
  if (query === undefined) return
  if (format === 'text') return source.report([...path, 'query'], 'cannot trim text. Set format to json or lines.')
  const problem = await queryProblem(query, syntax)
  if (problem) source.report([...path, 'query'], `is not valid: ${problem}`)
}

export type Declared = Pick<ToolSpec, 'parameters' | 'config'>

/** What a placeholder's name stands for. A part of an object is required only if the object is always there. */
export function specOf(declared: Declared, name: string): ValueSpec | undefined {
  const dot = name.lastIndexOf('.')
  const own = (table: PropertySpecs): ValueSpec | undefined =>
    Object.hasOwn(table, name.slice(dot + 1)) ? table[name.slice(dot + 1)] : undefined
  if (dot === -1) return own(declared.parameters)
  if (name.slice(0, dot) === 'config') return own(declared.config)
  const parent = specOf(declared, name.slice(0, dot))
  if (!parent?.properties) return parent?.type === 'json' || parent?.type === 'object' ? { type: 'json' } : undefined
  const part = own(parent.properties)
  return part && mayBeMissing(parent) ? { ...part, required: undefined, default: undefined } : part
}

function rootOf(name: string): string {
  return name.replace(/\..*/, '')
}

/** Many programs have `{a.b}` in a syntax of their own, so it is text unless `a` is a parameter or the config. */
export function withForeignBracesAsText(parameters: PropertySpecs, template: string): string {
  const isOurs = (name: string): boolean => Object.hasOwn(parameters, rootOf(name)) || /^config\.[^.]+$/.test(name)
  return escapePlaceholders(template, (name) => name.includes('.') && !isOurs(name))
}

export function mayBeMissing(spec: ValueSpec | undefined): boolean {
  return !spec?.required && spec?.default === undefined
}

/** Every placeholder names a declared value, and every parameter has a place. */
export function checkPlaceholders(declared: Declared, templates: readonly Template[], source: SpecView): void {
  const unused = new Set(Object.keys(declared.parameters))
  for (const { path, text } of templates) {
    for (const { name, switched } of placeholdersIn(text)) {
      unused.delete(rootOf(name))
      const spec = specOf(declared, name)
      if (!spec)
        source.report(
          path,
          `has {${name}}, which is not declared. Declare it, or write \\{${name}} to keep the braces as text.`,
        )
      else if (switched !== undefined && spec.type !== 'boolean')
        source.report(path, `switches on ${name}, which is not a boolean. Make it one.`)
    }
  }
  if (source.hasProblems) return
  for (const name of unused)
    source.report(['parameters', name], `is not used. Put "{${name}}", in quotes, where its value goes, or remove it.`)
}

/** `--param` may be left out for a placeholder: it is then required text, or a boolean where it is a switch. */
export function withPlaceholderParameters(parameters: PropertySpecs, templates: readonly string[]): PropertySpecs {
  const implied = templates
    .flatMap(placeholdersIn)
    .filter(({ name }) => !Object.hasOwn(parameters, name) && !name.includes('.'))
    .map(({ name, switched }) => [
      name,
      switched === undefined ? { type: 'string', required: true } : { type: 'boolean' },
    ])
  return { ...parameters, ...Object.fromEntries(implied) }
}
