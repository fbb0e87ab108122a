import { isDeepStrictEqual } from 'node:util'
import type { PropertySpecs, ValueSpec } from '../../../runtime/core/schema.ts'
import type { Site } from '../../kind.ts'
import type { Package } from '../../package.ts'
import { packageFolders } from '../../workspace.ts'

const TOOLS_CONFIG: ValueSpec = {
  type: 'array',
  items: { type: 'string' },
  description: 'The names of the tools to register. Left out, all are. Members without tools, such as gates, stay on.',
}

export async function readMembers(listed: readonly string[], site: Site): Promise<Package[]> {
  const folders = packageFolders(site.workspace)
  const chain = [...site.bundles, site.folder]
  const members: Package[] = []
  for (const [index, folder] of listed.entries()) {
    const refuse = (problem: string): void =>
      site.source.report(['members', index], `is ${JSON.stringify(folder)}, ${problem}`)
    if (chain.includes(folder)) refuse('so the bundle would hold itself. Remove it.')
    else if (!folders.includes(folder))
      refuse(`which is not a folder under packages/. Use one of: ${folders.join(', ')}.`)
    else if (listed.indexOf(folder) < index) refuse('which is listed twice. Remove one.')
    else {
      const member = await site.readMember(folder)
      if (hasOwnClient(member))
        refuse('which has a browser half, and dsh serves that only from its own package. Install it beside the bundle.')
      if (member.spec.rows.length > 0)
        refuse(
          'which has `rows`, and dsh applies those only from its own package. Move them to the bundle, or install it beside the bundle.',
        )
      if (member.spec.kind !== 'bundle' && 'tools' in member.config)
        refuse("whose config key `tools` is also the bundle's own. Rename that key.")
      members.push(member)
    }
  }
  return members
}

/** The bundle draws its members' cards and settings itself. Any other browser half would be lost. */
function hasOwnClient({ spec, manifest, page, diffCards = [] }: Package): boolean {
  return spec.browser || ('client' in (manifest?.dsh ?? {}) && !page && diffCards.length === 0)
}

export function knownKeysOf(members: readonly Package[]): Package['knownKeys'] {
  const known: Record<string, Record<string, string>> = {}
  for (const [setting, keys] of members.flatMap((member) => Object.entries(member.knownKeys ?? {})))
    known[setting] = { ...known[setting], ...keys }
  return known
}

export function bundleConfig(members: readonly Package[]): PropertySpecs {
  const declared = Map.groupBy(
    members.flatMap(({ config }) => Object.entries(config)),
    ([key]) => key,
  )
  const config = [...declared].map(([key, entries]) => [key, entries.map(([, spec]) => spec).reduce(commonSpec)])
  return { ...Object.fromEntries(config), tools: TOOLS_CONFIG }
}

/** Where members disagree the bundle says less, and each member applies its own default and its own check. */
function commonSpec(first: ValueSpec, second: ValueSpec): ValueSpec {
  const shapeOf = ({ description: _description, default: _default, ...shape }: ValueSpec): ValueSpec => shape
  const { description } = first
  if (!isDeepStrictEqual(shapeOf(first), shapeOf(second)))
    return { type: 'json', description, secret: first.secret || second.secret }
  return isDeepStrictEqual(first.default, second.default) ? first : { ...shapeOf(first), description }
}
