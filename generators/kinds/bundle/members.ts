import { isDeepStrictEqual } from 'node:util'
import type { PropertySpecs, ValueSpec } from '../../../runtime/core/schema.ts'
import type { Package } from '../../package.ts'
import type { BaseSpec } from '../../spec/fields.ts'
import { packageFolders } from '../../workspace.ts'

export type BundleSpec = BaseSpec & { members: string[] }

interface Contents {
  readonly tools: readonly string[]
  readonly diffCards: readonly string[]
  readonly config: PropertySpecs
}

interface Member extends Contents {
  readonly folder: string
  readonly name: string
  readonly description: string
}

const TOOLS_CONFIG: ValueSpec = {
  type: 'array',
  items: { type: 'string' },
  description: 'The names of the tools to register. Left out, all are. Members without tools, such as gates, stay on.',
}

/** `outer` lists the bundles that this one is being read for. */
export async function contentsOf(
  bundle: Package<BundleSpec>,
  outer: readonly string[] = [],
): Promise<Contents & { members: Member[] }> {
  const folders = packageFolders(bundle.workspace)
  const chain = [...outer, bundle.folder]
  const members: Member[] = []
  for (const [index, folder] of bundle.spec.members.entries()) {
    const refuse = (problem: string): never => {
      throw bundle.errorAt(['members', index], `is ${JSON.stringify(folder)}, ${problem}`)
    }
    if (chain.includes(folder)) refuse('so the bundle would hold itself. Remove it.')
    if (!folders.includes(folder)) refuse(`which is not a folder under packages/. Use one of: ${folders.join(', ')}.`)
    if (members.some((other) => other.folder === folder)) refuse('which is listed twice. Remove one.')
    const pkg = await bundle.readSibling(folder)
    const contents = await memberContents(pkg, chain, refuse)
    members.push({ ...contents, folder, name: pkg.name, description: pkg.spec.description })
  }

  const declared = Map.groupBy(
    members.flatMap(({ config }) => Object.entries(config)),
    ([key]) => key,
  )
  const config = [...declared].map(([key, entries]) => [key, entries.map(([, spec]) => spec).reduce(commonSpec)])
  const tools = [...new Set(members.flatMap((member) => member.tools))]
  const diffCards = [...new Set(members.flatMap((member) => member.diffCards))]
  return { members, tools, diffCards, config: { ...Object.fromEntries(config), tools: TOOLS_CONFIG } }
}

async function memberContents(pkg: Package, chain: string[], refuse: (problem: string) => never): Promise<Contents> {
  if (pkg.spec.kind === 'bundle') return contentsOf(pkg as Package<BundleSpec>, chain)
  const { tools, diffCards = [], manifest } = await pkg.kind.emit(pkg)
  if (manifest?.dsh && 'client' in manifest.dsh && diffCards.length === 0)
    refuse('which has a browser half, and dsh serves that only from its own package. Install it beside the bundle.')
  if ('tools' in pkg.spec.config) refuse("whose config key `tools` is also the bundle's own. Rename that key.")
  return { tools, diffCards, config: pkg.spec.config }
}

/** Where members disagree the bundle says less, and each member applies its own default and its own check. */
function commonSpec(first: ValueSpec, second: ValueSpec): ValueSpec {
  const shapeOf = ({ description: _description, default: _default, ...shape }: ValueSpec): ValueSpec => shape
  const { description } = first
  if (!isDeepStrictEqual(shapeOf(first), shapeOf(second))) return { type: 'json', description }
  return isDeepStrictEqual(first.default, second.default) ? first : { ...shapeOf(first), description }
}
