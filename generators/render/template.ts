import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import Handlebars from 'handlebars'
import { Document, type ScalarTag, visit } from 'yaml'
import { shellWord } from '../../runtime/core/shell-word.ts'
import { KIT_ROOT } from '../files.ts'
import { literal } from './literal.ts'
import { code, fenced, inline, propertyTable, withCodeSpans } from './markdown.ts'

const TEMPLATES = join(KIT_ROOT, 'templates')
const handlebars = Handlebars.create()
const compiled = new Map<string, Handlebars.TemplateDelegate>()

/** A user's text enters a file only through one of these. */
handlebars.registerHelper({
  literal: (value: unknown, indent: unknown) => literal(value, typeof indent === 'number' ? indent : 0),
  yaml: (value: unknown) => yamlText(value).replace(/\n$/, ''),
  fenced,
  fencedJson: (value: unknown) =>
    fenced(JSON.stringify(value, null, JSON.stringify(value).length > 100 ? 2 : 0), 'json'),
  fencedYaml: (value: unknown) => fenced(yamlText(value), 'yaml'),
  inline,
  code,
  withCodeSpans,
  propertyTable,
  json: (value: unknown) => JSON.stringify(value, null, 2),
  commandLines: (program: string, calls: string[][]) =>
    calls.map((args) => [program, ...args].map(shellWord).join(' ')).join('\n'),
  is: (value: unknown, other: unknown) => value === other,
  defined: (value: unknown) => value !== undefined,
  nonEmpty: (value: object | undefined) => Object.keys(value ?? {}).length > 0,
})
for (const file of readdirSync(join(TEMPLATES, 'partials'))) {
  const name = file.replace(/\.hbs$/, '')
  handlebars.registerPartial(name, (data, options) => template(`partials/${name}`)(data, options))
}

/** Renders `templates/<name>.hbs`. A variable that the data lacks is an error. */
export function render(name: string, data: object): string {
  return template(name)(data)
}

const EXACT_NUMBER: ScalarTag = {
  tag: '!exact',
  default: true,
  identify: (value) => JSON.isRawJSON(value),
  resolve: (text) => JSON.rawJSON(text),
  stringify: ({ value }) => JSON.stringify(value),
}

export function yamlText(value: unknown): string {
  const document = new Document(value, { aliasDuplicateObjects: false, compat: 'yaml-1.1', customTags: [EXACT_NUMBER] })
  visit(document, {
    Scalar(_key, node) {
      // As a block, text that is only white space would lose its spaces.
      if (typeof node.value === 'string' && node.value.trim() === '') node.type = 'QUOTE_DOUBLE'
    },
  })
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true })
}

function template(name: string): Handlebars.TemplateDelegate {
  const delegate =
    compiled.get(name) ??
    handlebars.compile(readFileSync(join(TEMPLATES, `${name}.hbs`), 'utf8'), {
      noEscape: true,
      strict: true,
      preventIndent: true,
    })
  compiled.set(name, delegate)
  return delegate
}
