import { posix } from 'node:path'
import type { Import, Wiring } from '../description.ts'
import { literal } from './literal.ts'

/** The name that an import has in the entry: `./tools/add-note.ts` is `add_note`. */
function bindingOf({ from, name }: Import): string {
  return name ?? posix.parse(from).name.replaceAll('-', '_')
}

/** One import statement per module. */
export function importLines(wirings: readonly Wiring[]): string[] {
  const imports = wirings.flatMap(({ factory, handler }) => [factory ?? [], handler ?? []].flat())
  return [...Map.groupBy(imports, ({ from }) => from)].map(([from, group]) => {
    const bindings = [...new Set(group.map(bindingOf))].join(', ')
    return `import ${group[0]?.name ? `{ ${bindings} }` : `* as ${bindings}`} from ${literal(from)}`
  })
}

/** The operation as an expression, for a line with this indent. */
export function operationSource({ factory, handler, script, options }: Wiring, indent: number): string {
  const parts = [
    handler && bindingOf(handler),
    script && `new URL(${literal(`../${script}?raw`)}, import.meta.url)`,
    options !== undefined && literal(options, indent),
  ]
  const args = parts.filter(Boolean).join(', ')
  // A factory that wraps a handler is given the spec's types, to check the handler against.
  const types = handler ? '<Args, PluginConfig, Result>' : ''
  return factory ? `${bindingOf(factory)}${types}(${args})` : args
}
