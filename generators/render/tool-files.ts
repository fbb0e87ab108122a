import type { PropertySpecs, ValueSpec } from '../../runtime/core/schema.ts'
import { typeText } from '../../runtime/core/type-text.ts'
import type { Package } from '../package.ts'
import type { ToolSpec } from '../spec/fields.ts'
import { closedObject } from '../spec/value.ts'
import { render } from './template.ts'

/** What every kind's templates can use: the package, and a `title` and `inputs` for each example. */
export function templateData(pkg: Package, extra: object = {}): object {
  const examples = ((pkg.spec as Partial<ToolSpec>).examples ?? []).map((example, index) => {
    const { title = `Example ${index + 1}`, result: _result, text: _text, error: _error, ...inputs } = example
    return { ...example, title, inputs }
  })
  return { ...pkg, examples, ...extra }
}

/** The source of `src/types.ts`, with one exported type per entry. */
export function typesFile(types: { Args?: PropertySpecs; PluginConfig: PropertySpecs; Result?: ValueSpec }): string {
  const text = (schema: ValueSpec, defaultsApplied: boolean): string =>
    typeText(schema, { defaultsApplied, anyJson: 'Json' })
  const declarations = {
    ...(types.Args && { Args: text(closedObject(types.Args), true) }),
    PluginConfig: text(closedObject(types.PluginConfig), true),
    ...(types.Result && { Result: text(types.Result, false) }),
  }
  return render('shared/types.ts', { declarations })
}

/** The four files of a package that registers one tool, from `templates/<kind>/`. */
export function toolFiles(pkg: Package<ToolSpec>, extra: object = {}): Record<string, string> {
  const { kind, parameters, config, output } = pkg.spec
  const data = templateData(pkg, extra)
  return {
    'src/index.ts': render(`${kind}/index.ts`, data),
    'src/types.ts': typesFile({ Args: parameters, PluginConfig: config, Result: output }),
    'test/examples.test.ts': render(`${kind}/examples.test.ts`, data),
    'README.md': render(`${kind}/README.md`, data),
  }
}
