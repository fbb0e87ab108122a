import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import type Handlebars from 'handlebars'
import runtime from 'handlebars/runtime.js'
import { Document, type ScalarTag, visit } from 'yaml'
import { shellWord } from '../../runtime/core/shell-word.ts'
import { KIT_ROOT, readText } from '../files.ts'
import { KitError } from '../kit-error.ts'
import type { Workspace } from '../workspace.ts'
import { specificationOf } from './compile.ts'
import { literal } from './literal.ts'
import { code, fenced, inline, propertyTable, withCodeSpans } from './markdown.ts'

const handlebars = (runtime as typeof Handlebars).create()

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

/** Renders `templates/<name>.hbs`: the workspace's own if it has one, or else the kit's. A variable that the data lacks is an error. */
export function render(name: string, data: object, workspace?: Workspace): string {
  const folders = [...new Set([join(workspace?.root ?? KIT_ROOT, 'templates'), join(KIT_ROOT, 'templates')])]
  const partials: Record<string, Handlebars.TemplateDelegate> = {}
  for (const file of folders.flatMap((folder) => filesIn(join(folder, 'partials')))) {
    const partial = file.replace(/\.hbs$/, '')
    partials[partial] = (context, options) => fill(`partials/${partial}`, folders, context, options)
  }
  return fill(name, folders, data, { partials })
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

function filesIn(folder: string): string[] {
  return existsSync(folder) ? readdirSync(folder) : []
}

function fill(name: string, folders: string[], data: unknown, options: Handlebars.RuntimeOptions | undefined): string {
  const path = folders.map((folder) => join(folder, `${name}.hbs`)).find(existsSync)
  if (!path) throw new KitError(`The template templates/${name}.hbs does not exist. Add it to the workspace.`)
  const text = (readText(path) ?? '').replaceAll('\r\n', '\n')
  try {
    return handlebars.template(specificationOf(text))(data, options)
  } catch (error) {
    if (error instanceof KitError) throw error
    throw new KitError(`${path}: ${(error as Error).message}. Fix the template.`, { cause: error })
  }
}
