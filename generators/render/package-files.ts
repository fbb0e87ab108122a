import type { PropertySpecs, ValueSpec } from '../../runtime/core/schema.ts'
import { typeText } from '../../runtime/core/type-text.ts'
import type { FileDescription, ToolDescription } from '../description.ts'
import type { Package } from '../package.ts'
import { closedObject } from '../spec/declared.ts'
import type { Example } from '../spec/fields.ts'
import { render } from './template.ts'
import { importLines, operationSource } from './wiring.ts'

const HIDDEN = '<secret>'

/** The text of these files of a package, by path. */
export function renderFiles(pkg: Package, files: readonly FileDescription[]): Record<string, string> {
  const view = {
    ...pkg,
    tools: pkg.tools.map((tool) => toolView(tool, pkg)),
    imports: importLines(pkg.tools.map((tool) => tool.wiring)),
    runners: [...new Set(pkg.tools.filter((tool) => tool.examples.length > 0).map((tool) => tool.exampleRunner))],
    types: typesOf(pkg),
  }
  return Object.fromEntries(
    files.map(({ path, template, data }) => [path, render(template, { ...view, ...data }, pkg.workspace)]),
  )
}

function toolView(tool: ToolDescription, { config, workspace }: Package): object {
  const examples = tool.examples.map((example, index) => {
    const { title = `Example ${index + 1}`, result: _result, text: _text, error: _error, ...inputs } = example
    return { ...example, title, inputs }
  })
  return {
    ...tool,
    operation: operationSource(tool.wiring, 4),
    examples,
    shownExamples: examples.map((example) => withoutSecrets(example, config)),
    kindSection: render(`${tool.kind}/README.md`, tool.readme, workspace).trimEnd(),
  }
}

/** A secret setting is hidden in the example's config, and wherever else the example repeats it. */
function withoutSecrets(example: Example, config: PropertySpecs): unknown {
  const secrets = Object.entries(example.config ?? {}).filter(([key]) => config[key]?.secret)
  if (secrets.length === 0) return example
  const texts = secrets.flatMap(([, value]) => textsIn(value))
  const hide = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? texts.reduce((rest, text) => rest.replaceAll(text, HIDDEN), value) : value
  const shown = JSON.parse(JSON.stringify(example), hide) as Example
  return { ...shown, config: { ...shown.config, ...Object.fromEntries(secrets.map(([key]) => [key, HIDDEN])) } }
}

function textsIn(value: unknown): string[] {
  return typeof value === 'object' ? Object.values(value ?? {}).flatMap(textsIn) : [String(value)].filter(Boolean)
}

/** What `src/types.ts` exports, by name. */
function typesOf({ tools: [tool], config }: Package): Record<string, string> {
  const text = (schema: ValueSpec, defaultsApplied: boolean): string =>
    typeText(schema, { defaultsApplied, anyJson: 'Json' })
  return {
    ...(tool && { Args: text(closedObject(tool.parameters), true) }),
    PluginConfig: text(closedObject(config), true),
    ...(tool && { Result: text(tool.output, false) }),
  }
}
