import { z } from 'zod'
import type { PropertySpecs, ValueSpec } from '../../../runtime/core/schema.ts'
import { SYNTAXES, queryProblem } from '../../../runtime/json/query.ts'
import { placeholdersIn } from '../../../runtime/recipe/placeholders.ts'
import type { ReadingSpec } from '../../../runtime/recipe/reading.ts'
import type { Question } from '../../commands/ask.ts'
import { type ToolSpec, toolFields } from '../../spec/fields.ts'
import { choice, section } from '../../spec/section.ts'
import type { SpecView } from '../../spec/source.ts'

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

export const readingSpec: z.ZodType<ReadingSpec> = section({
  format: choice(FORMATS).optional(),
  query: z.string().optional().describe('Keeps only this part of the JSON, or of the list of lines.'),
  syntax: choice(SYNTAXES).default('path'),
  maxBytes: z.int().min(1).max(256_000_000).default(10_000_000).describe('The most that is read.'),
  maxTextLength: z.int().min(1).default(40_000).describe('The text for the model is cut after this many characters.'),
}).prefault({})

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
  key: string,
  source: SpecView,
): Promise<void> {
  if (query === undefined) return
  if (format === 'text') return source.report([key, 'query'], 'cannot trim text. Set format to json or lines.')
  const problem = await queryProblem(query, syntax)
  if (problem) source.report([key, 'query'], `is not valid: ${problem}`)
}

export type Declared = Pick<ToolSpec, 'parameters' | 'config'>

export function specOf({ parameters, config }: Declared, name: string): ValueSpec | undefined {
  const [table, key] = name.startsWith('config.') ? [config, name.slice('config.'.length)] : [parameters, name]
  return Object.hasOwn(table, key) ? table[key] : undefined
}

export function mayBeMissing(spec: ValueSpec | undefined): boolean {
  return !spec?.required && spec?.default === undefined
}

/** Every placeholder names a declared value, and every parameter has a place. */
export function checkPlaceholders(declared: Declared, templates: readonly Template[], source: SpecView): void {
  const unused = new Set(Object.keys(declared.parameters))
  for (const { path, text } of templates) {
    for (const { name, switched } of placeholdersIn(text)) {
      unused.delete(name)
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
    .filter(({ name }) => !Object.hasOwn(parameters, name) && !name.startsWith('config.'))
    .map(({ name, switched }) => [
      name,
      switched === undefined ? { type: 'string', required: true } : { type: 'boolean' },
    ])
  return { ...parameters, ...Object.fromEntries(implied) }
}
