import type { Shell } from '../shell.ts'
import type { Token } from './syntax.ts'

/** The parameters in `($a, $b = 'x')`, each with its default when that is a plain string. */
function parametersIn(list: Token | undefined): Map<string, string | undefined> {
  const matches = (list?.source ?? '').matchAll(/(?<!=\s?)\$(\w+)(?:\s*=\s*['"]([^'"$]*)['"])?/g)
  return new Map([...matches].map(([, name = '', fallback]) => [name.toLowerCase(), fallback]))
}

/** Gives the parameters their values from `$args`, by name and then by position, and leaves the rest there. */
export function bindParameters(list: Token | undefined, shell: Shell): void {
  const { variables } = shell
  const parameters = [...parametersIn(list)]
  const rest = [...(variables.get('args') ?? [])]
  shell.spend((list?.source.length ?? 0) + parameters.length * rest.length)
  const named = parameters.map(([name]) => {
    const at = rest.findIndex((arg) => arg.toLowerCase() === `-${name}`)
    return at < 0 ? undefined : rest.splice(at, 2)[1]
  })
  parameters.forEach(([name, fallback], index) => {
    const value = named[index] ?? rest.shift() ?? fallback
    if (value === undefined) return
    variables.makeLocal(name)
    // A list has been flattened by now, so the last parameter takes what is left.
    variables.set(name, [index === parameters.length - 1 ? [value, ...rest] : [value]])
  })
  variables.set('args', [rest])
}
