import { relative } from 'node:path'
import { getPackages } from '@manypkg/get-packages'
import { readChangesetFiles } from '../../generators/changesets.ts'
import type { Package } from '../../generators/package.ts'
import type { Workspace } from '../../generators/workspace.ts'

/** Names every changeset whose package was deleted or renamed by hand. Changesets itself stops at the first. */
export async function staleChangesetsProblem(
  { root }: Workspace,
  described: readonly Package[],
): Promise<string | undefined> {
  const { packages, rootPackage } = await getPackages(root)
  // A package's own package.json has its old name until the next sync.
  const others = packages.filter(({ dir }) => !described.some((pkg) => relative(pkg.dir, dir) === ''))
  const known = new Set([
    ...described.map(({ name }) => name),
    ...[...others, rootPackage].map((pkg) => pkg?.packageJson.name),
  ])
  const stale = readChangesetFiles(root).flatMap(({ path, bumps }) =>
    Object.keys(bumps).flatMap((name) => (known.has(name) ? [] : [{ name, path }])),
  )
  if (stale.length === 0) return undefined
  const lines = [...Map.groupBy(stale, ({ name }) => name)].map(
    ([name, uses]) => `  ${name}, in ${uses.map(({ path }) => path).join(', ')}`,
  )
  return `Nothing was released, because changesets name packages that do not exist:
${lines.join('\n')}
For one that you deleted, run: pnpm generate remove <package>
For one that you renamed, run: pnpm generate rename <package> <its new folder>`
}
