// One tool of a toolset. Its own kind reads and describes it, as if it were a package.
import { posix } from 'node:path'
import type { PropertySpecs } from '../../../runtime/core/schema.ts'
import type { Description, Wiring } from '../../description.ts'
import { type Kind, type Site, loadKind } from '../../kind.ts'
import { TOOL_NAME_ADVICE, TOOL_NAME_PATTERN, builtinNameProblem, folderNameOf } from '../../names.ts'
import { FORMAT_VERSION, baseFields } from '../../spec/fields.ts'
import { checkShape } from '../../spec/parse.ts'
import { inKnownCase, keysOf } from '../../spec/section.ts'
import type { SpecPath, SpecView } from '../../spec/source.ts'
import { SHARED_FILES } from '../../spec/tools.ts'
import type { Defaults } from './defaults.ts'

/** Where a kind puts the author's handler. */
export const HANDLER_PATH = 'src/handler.ts'

/** The keys of a single tool's spec that stay at the top in a toolset. */
export const PACKAGE_KEYS: string[] = Object.keys(baseFields('toolset')).filter(
  (key) => !['kind', 'description', 'credentials'].includes(key),
)

/** Whether a kind describes one tool, and so can be in a toolset. */
export function isToolKind(kind: Kind): boolean {
  const keys = keysOf(kind.schema)
  return keys.includes('needsApproval') && keys.includes('examples')
}

/** Where a file of a tool goes, so that no two tools share one. */
export function pathInToolset(tool: string, path: string): string {
  const name = folderNameOf(tool)
  return path === HANDLER_PATH ? `src/tools/${name}.ts` : posix.join(posix.dirname(path), name, posix.basename(path))
}

/** One description, or none if the tool's problems were reported. */
export async function describeMember(
  name: string,
  config: PropertySpecs,
  defaults: Defaults,
  site: Site,
): Promise<Description[]> {
  function refuse(path: SpecPath, problem: string): [] {
    site.source.report(path, problem)
    return []
  }
  if (!TOOL_NAME_PATTERN.test(name)) return refuse(['tools', name], TOOL_NAME_ADVICE)
  const taken = builtinNameProblem(name)
  if (taken) return refuse(['tools', name], taken)

  const kindPlaces = [
    ['tools', name, 'kind'],
    ['defaults', 'kind'],
  ]
  const kindPlace = kindPlaces.find((path) => site.source.valueAt(path))
  const kindName = kindPlace ? String(site.source.valueAt(kindPlace)).toLowerCase() : 'function'
  const kind = defaults.kinds.includes(kindName) ? await loadKind(kindName, site.workspace) : undefined
  if (!kind || !isToolKind(kind))
    return refuse(
      kindPlace ?? [],
      `must be the kind of one tool: ${(await toolKinds(defaults.kinds, site)).join(', ')}.`,
    )

  const source = toolSource(name, site.source, defaults.placesFor(name, kindName))
  const keys = keysOf(kind.schema).filter((key) => !PACKAGE_KEYS.includes(key))
  const handler = site.source.valueAt(['tools', name, 'handler'])
  if (handler !== undefined && handler !== HANDLER_PATH)
    return refuse(
      ['tools', name, 'handler'],
      `can only be ${HANDLER_PATH}. Left out, it is ${pathInToolset(name, HANDLER_PATH)}.`,
    )
  // These were read above. A `handler` under `defaults` was not, and so counts as a stray key.
  const alreadyRead = handler === undefined ? ['kind'] : ['kind', 'handler']
  const written = (): [string, unknown][] =>
    Object.entries(defaults.appliedTo(name, kindName, keys)).filter(([key]) => !alreadyRead.includes(key.toLowerCase()))

  const stray = written().find(([key]) => !keys.includes(inKnownCase(key, keys)))?.[0]
  if (stray !== undefined) {
    const isOfPackage = PACKAGE_KEYS.includes(inKnownCase(stray, PACKAGE_KEYS))
    const remedy = isOfPackage
      ? 'It belongs to the whole package: move it to the top.'
      : `Use one of: ${keys.join(', ')}.`
    source.report([stray], `is not a key of a ${kindName} tool. ${remedy}`)
    return []
  }
  const read = (): object => ({ ...Object.fromEntries(written()), formatVersion: FORMAT_VERSION, kind: kindName, name })
  const spec = checkShape(kind.schema, read, source)
  if (!spec) return []

  const pathOf = (path: string): string => (path === handler ? path : pathInToolset(name, path))
  const described = await kind.describe({ ...spec, config } as typeof spec, { ...site, source, pathOf })
  if (handler && !described.files.some(({ path }) => path === handler))
    return refuse(['tools', name, 'handler'], `is not used by this ${kindName} tool. Remove it.`)
  const credentials = [
    ...(described.credentials ?? []),
    ...(spec.credentials ?? []).map((credential) => ({ name: credential })),
  ]
  return [{ ...withPaths(described, pathOf, name), credentials }]
}

async function toolKinds(names: readonly string[], { workspace }: Site): Promise<string[]> {
  const kinds = await Promise.all(names.map((name) => loadKind(name, workspace)))
  return names.filter((_name, index) => isToolKind(kinds[index]!))
}

/** The spec as the tool's kind sees it. Each path leads to where that value was really written. */
function toolSource(tool: string, source: SpecView, places: readonly SpecPath[]): SpecView {
  function realPath(path: SpecPath): SpecPath {
    if (path[0] === 'config' && path.length > 1) return path
    for (let length = path.length; length > 0; length--) {
      const place = places.find((candidate) => source.valueAt([...candidate, ...path.slice(0, length)]) !== undefined)
      if (place) return [...place, ...path]
    }
    return [...places[0]!, ...path]
  }
  const withTool = (path: SpecPath, message: string): string =>
    realPath(path)[0] === 'defaults' ? `${message} (Met in the tool ${tool}.)` : message
  let hasProblems = false
  return {
    get hasProblems() {
      return hasProblems
    },
    report(path, message) {
      hasProblems = true
      source.report(realPath(path), withTool(path, message))
    },
    errorAt: (path, message) => source.errorAt(realPath(path), withTool(path, message)),
    valueAt: (path) => source.valueAt(realPath(path)),
    takeAsText: (path) => source.takeAsText(realPath(path)),
    takeAsJson: (path) => source.takeAsJson(realPath(path)),
  }
}

/** The tool was described as a package. This keeps only its own files, each at its place in the toolset. */
function withPaths(described: Description, pathOf: (path: string) => string, tool: string): Description {
  const ownFiles = described.files.filter(({ path }) => !SHARED_FILES.some((shared) => shared.path === path))
  const moved = ({ handler, script, ...wiring }: Wiring): Wiring => ({
    ...wiring,
    handler: handler?.from.startsWith('.')
      ? { ...handler, from: `./${posix.relative('src', pathOf(posix.join('src', handler.from)))}` }
      : handler,
    script: script && pathOf(script),
  })
  return {
    ...described,
    tools: described.tools.map((one) => ({ ...one, wiring: moved(one.wiring) })),
    files: ownFiles.map((file) => ({ ...file, path: pathOf(file.path), tool })),
  }
}
