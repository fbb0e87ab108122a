import type { PropertySpecs } from '../../runtime/core/schema.ts'
import type { FileDescription, ToolDescription } from '../description.ts'
import type { Package } from '../package.ts'
import type { Example } from '../spec/fields.ts'
import { entryView } from './entry.ts'
import { render } from './template.ts'
import { type TypeNames, isToolset, typeNamesOf, typesImportFrom, typesOf } from './types.ts'
import { operationSource } from './wiring.ts'

const HIDDEN = '<secret>'

/** The text of these files of a package, by path. */
export function renderFiles(pkg: Package, files: readonly FileDescription[]): Record<string, string> {
  const tools = pkg.tools.map((tool) => toolView(tool, pkg))
  const view = {
    ...pkg,
    ...entryView(pkg),
    tools,
    isToolset: isToolset(pkg),
    hasTypedTools: tools.some((tool) => tool.typeNames),
    runners: [...new Set(pkg.tools.filter((tool) => tool.examples.length > 0).map((tool) => tool.exampleRunner))],
    types: typesOf(pkg),
  }
  const textOf = ({ path, template, data, tool: name }: FileDescription): string => {
    const typeNames = (tools.find((tool) => tool.name === name) ?? tools[0])?.typeNames
    return render(template, { ...view, typeNames, typesModule: typesImportFrom(path), ...data }, pkg.workspace)
  }
  return Object.fromEntries(files.map((file) => [file.path, textOf(file)]))
}

function toolView(tool: ToolDescription, pkg: Package): { name: string; typeNames: TypeNames | undefined } {
  const { name, kind, readme, configKeys, askBeforeKey = 'askBefore' } = tool
  const keyOf = (setting: string): string => configKeys?.[setting] ?? setting
  const examples = tool.examples.map((example, index) => {
    const { title = `Example ${index + 1}`, result: _result, text: _text, ...inputs } = example
    return {
      ...example,
      title,
      heading: example.title === undefined ? title : `Example: ${title}`,
      testTitle: isToolset(pkg) ? `${name}: ${title}` : title,
      inputs: { ...inputs, configKeys },
    }
  })
  const shown = ({ config, ...example }: Example): Example => ({
    ...example,
    config: config && Object.fromEntries(Object.entries(config).map(([setting, value]) => [keyOf(setting), value])),
  })
  const typeNames = typeNamesOf(pkg, tool)
  const typeArguments = typeNames && `types.${typeNames.args}, PluginConfig, types.${typeNames.result}`
  const kindSection = readme ? render(`${kind}/README.md`, readme, pkg.workspace).trimEnd() : ''
  const view = {
    ...tool,
    typeNames,
    typeArguments,
    askBeforeName: keyOf(askBeforeKey),
    operation: operationSource(tool.wiring, typeArguments, 4),
    examples,
    shownExamples: examples.map((example) => withoutSecrets(shown(example), pkg.config)),
    kindSection: isToolset(pkg) ? kindSection.replace(/^## /gm, '### ') : kindSection,
  }
  return view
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
