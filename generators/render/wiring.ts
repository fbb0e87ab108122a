import { posix } from 'node:path'
import type { Import, Wiring } from '../description.ts'
import { literal } from './literal.ts'

/** The name that an import has in the entry: `./tools/add-note.ts` is `tools_add_note`. */
export function bindingOf({ from, name }: Import): string {
  const path = from.startsWith('./') ? from.slice(2) : posix.basename(from)
  return name ?? path.replace(/\.\w+$/, '').replace(/\W/g, '_')
}

/** One import statement per module. */
export function importLines(imports: readonly Import[]): string[] {
  return [...Map.groupBy(imports, ({ from }) => from)].map(([from, group]) => {
    const bindings = [...new Set(group.map(bindingOf))].join(', ')
    return `import ${group[0]?.name ? `{ ${bindings} }` : `* as ${bindings}`} from ${literal(from)}`
  })
}

/** The operation as an expression, for a line with this indent. */
export function operationSource(
  { factory, handler, script, options }: Wiring,
  typeArguments: string | undefined,
  indent: number,
): string {
  const parts = [
    handler && bindingOf(handler),
    script && `new URL(${literal(`../${script}?raw`)}, import.meta.url)`,
    options !== undefined && literal(options, indent),
  ]
  const args = parts.filter(Boolean).join(', ')
  // A factory that wraps a handler is given the spec's types, to check the handler against.
  const types = handler ? `<${typeArguments}>` : ''
  return factory ? `${bindingOf(factory)}${types}(${args})` : args
}
