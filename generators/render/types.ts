// The types that `src/types.ts` exports.
import { posix } from 'node:path'
import type { ValueSpec } from '../../runtime/core/schema.ts'
import { typeText } from '../../runtime/core/type-text.ts'
import type { ToolDescription } from '../description.ts'
import { typeNameOf } from '../names.ts'
import type { Package } from '../package.ts'
import { closedObject } from '../spec/declared.ts'

export interface TypeNames {
  readonly args: string
  readonly result: string
}

/** Whether tools go by their own names in the types and the README. In the package of one tool they need not. */
export function isToolset({ spec, tools }: Package): boolean {
  return tools.length > 0 && (spec.kind === 'toolset' || tools.length > 1 || tools[0]?.name !== spec.name)
}

/** A tool with a JSON Schema and no handler has no code that could use types. */
export function typeNamesOf(
  pkg: Package,
  { name, inputSchema, parameters, wiring }: ToolDescription,
): TypeNames | undefined {
  if (!isToolset(pkg)) return { args: 'Args', result: 'Result' }
  if (inputSchema && !wiring.handler && Object.keys(parameters).length === 0) return undefined
  return { args: `${typeNameOf(name)}Args`, result: `${typeNameOf(name)}Result` }
}

export function typesOf(pkg: Package): Record<string, string> {
  const text = (schema: ValueSpec, defaultsApplied: boolean): string =>
    typeText(schema, { defaultsApplied, anyJson: 'Json' })
  const types: Record<string, string> = { PluginConfig: text(closedObject(pkg.config), true) }
  for (const tool of pkg.tools) {
    const names = typeNamesOf(pkg, tool)
    if (!names) continue
    types[names.args] = text(closedObject(tool.parameters), true)
    types[names.result] = text(tool.output, false)
    // A package's first tool keeps its handler, untouched, when the package becomes a toolset.
    if (tool.wiring.handler?.from === './handler.ts' && isToolset(pkg))
      Object.assign(types, { Args: names.args, Result: names.result })
  }
  return types
}

/** `src/types.ts`, as the file at this path imports it. */
export function typesImportFrom(path: string): string {
  return posix.relative(posix.dirname(path), 'src/types.ts').replace(/^(?!\.)/, './')
}
