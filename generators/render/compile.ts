// Compiles Handlebars. The compiler is slow to load and to warm up, so a packed kit has its own templates compiled already.
import { createRequire } from 'node:module'
import type Handlebars from 'handlebars'

/** By their text, so that an edited template is compiled again. The kit's build fills this in. */
const specifications = new Map<string, TemplateSpecification>(/* the kit's templates */)

/** The JavaScript of a template. Nothing is escaped, and a variable that the data lacks is an error. */
export function templateSource(text: string): string {
  const compiler = createRequire(import.meta.url)('handlebars') as typeof Handlebars
  return String(compiler.precompile(text, { noEscape: true, strict: true, preventIndent: true }))
}

export function specificationOf(text: string): TemplateSpecification {
  const specification = specifications.get(text) ?? new Function(`return ${templateSource(text)}`)()
  specifications.set(text, specification)
  return specification
}
