import type { PropertySpecs, ValueSpec } from '../../runtime/core/schema.ts'
import { typeText } from '../../runtime/core/type-text.ts'
import type { FileDescription, ToolDescription } from '../description.ts'
import type { Package } from '../package.ts'
import { closedObject, mapSecrets, secretsIn } from '../spec/declared.ts'
import type { Example } from '../spec/fields.ts'
import { render } from './template.ts'

const HIDDEN = '<secret>'

/** The text of these files of a package, by path. */
export function renderFiles(pkg: Package, files: readonly FileDescription[]): Record<string, string> {
  const view = {
    ...pkg,
    tools: pkg.tools.map((tool) => toolView(tool, pkg.config)),
    runners: [...new Set(pkg.tools.filter((tool) => tool.examples.length > 0).map((tool) => tool.exampleRunner))],
    types: typesOf(pkg),
  }
  const [tool] = pkg.tools
  const entry =
    tool &&
    render(`${tool.kind}/index.ts`, {
      ...view,
      ...tool.wiring,
      spec: {
        ...tool,
        ...tool.wiring,
        config: pkg.config,
      },
    })
  return Object.fromEntries(
    files.map(({ path, template, data }) => [path, render(template, { ...view, entry, ...data })]),
  )
}

function toolView(tool: ToolDescription, config: PropertySpecs): object {
  const examples = tool.examples.map((example, index) => {
    const { title = `Example ${index + 1}`, result: _result, text: _text, error: _error, ...inputs } = example
    return { ...example, title, inputs }
  })
  return {
    ...tool,
    examples,
    shownExamples: examples.map((example) => withoutSecrets(example, closedObject(config))),
    kindSection: render(`${tool.kind}/README.md`, tool.readme).trimEnd(),
  }
}

/** A secret setting is hidden in the example's config, and wherever else the example repeats it. */
function withoutSecrets(example: Example, config: ValueSpec): unknown {
  const secrets = secretsIn(config, example.config).flatMap(textsIn)
  if (secrets.length === 0) return example
  const hideIn = (text: string): string => secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
  const shown = { ...example, config: mapSecrets(config, example.config, () => HIDDEN) }
  return JSON.parse(JSON.stringify(shown), (_key, value: unknown) =>
    typeof value === 'string' && value !== HIDDEN ? hideIn(value) : value,
  )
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
