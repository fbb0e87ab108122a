import { isDeepStrictEqual } from 'node:util'
import type { PropertySpecs, ValueSpec } from '../../../runtime/core/schema.ts'
import type { Description, ToolDescription } from '../../description.ts'
import { typeNameOf } from '../../names.ts'

/**
 * The config of all the tools together. Tools whose kinds supply the same setting share it. Where two differ, as two
 * programs do, the first keeps the plain key and the other's is named for its tool: `program` and `notesSizeProgram`.
 */
export function sharedConfig(
  own: PropertySpecs,
  members: readonly Description[],
): { config: PropertySpecs; tools: ToolDescription[] } {
  const config: Record<string, ValueSpec> = { ...own }
  const variants = new Map<string, { key: string; spec: ValueSpec }[]>()

  function keyFor(name: string, spec: ValueSpec, tool: string): string {
    const known = variants.get(name) ?? []
    const same = known.find((variant) => isDeepStrictEqual(variant.spec, spec))
    if (same) return same.key
    let key = name
    while (Object.hasOwn(config, key))
      key = `${typeNameOf(tool).replace(/^./, (letter) => letter.toLowerCase())}${typeNameOf(key)}`
    variants.set(name, [...known, { key, spec }])
    config[key] = key === name ? spec : { ...spec, description: `For ${tool}. ${spec.description ?? ''}`.trim() }
    return key
  }

  const tools = members.flatMap((member) =>
    member.tools.map((tool) => {
      const supplied = Object.entries(member.config).filter(([name, spec]) => own[name] !== spec)
      const renamed = supplied
        .map(([name, spec]) => [name, keyFor(name, spec, tool.name)])
        .filter(([name, key]) => name !== key)
      return renamed.length > 0 ? { ...tool, configKeys: Object.fromEntries(renamed) } : tool
    }),
  )
  return { config, tools }
}
