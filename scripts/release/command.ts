import { SWITCH, TEXT, parseFlags } from '../../generators/flags.ts'
import { mapInParallel } from '../../generators/in-parallel.ts'
import { KitError } from '../../generators/kit-error.ts'
import { type Package, readPackages } from '../../generators/package.ts'
import { UNRELEASED, manifestIn } from '../../generators/plan/manifest.ts'
import { describePlan } from '../../generators/plan/plan.ts'
import { planSync } from '../../generators/plan/sync-plan.ts'
import { type Workspace, findWorkspace, packageFolders } from '../../generators/workspace.ts'
import type { DshProgram } from '../../runtime/harness/dsh-program.ts'
import { tempFolder } from '../../runtime/harness/folder.ts'
import { buildPackages } from '../build/build.ts'
import { packPackage } from '../build/pack.ts'
import { dshFromFlag } from '../hosts/dsh-flag.ts'
import type { Destination } from './destination.ts'
import { gitTags } from './git-tags.ts'
import { packCheckedKit } from './kit.ts'
import { registry } from './registry.ts'
import { staleChangesetsProblem } from './stale.ts'
import { testOnHosts } from './test-on-hosts.ts'
import { verifyTarball } from './verify.ts'
import { type PlannedVersion, type VersionPlan, planVersions } from './versions.ts'

const USAGE = `pnpm release [--dry-run] [--git] [--registry URL] [--dsh P] [--no-publish]

  --dry-run     show the plan, and change nothing
  --git         make a git tag per package, in place of publishing to a registry
  --registry    the registry to publish to (default: the one that pnpm is set up for)
  --dsh         also boot each tarball in your own dsh: a path, or a name on PATH
  --no-publish  stop after writing versions and changelogs`

const FLAGS = { 'dry-run': SWITCH, git: SWITCH, registry: TEXT, dsh: TEXT, 'no-publish': SWITCH }

export async function main(args: string[]): Promise<void> {
  const { values } = parseFlags(args, USAGE, FLAGS, 0)
  if (values.git && values.registry)
    throw new KitError('--git publishes to no registry. Leave out --git or --registry.')
  const idleFlag = (['dsh', 'git', 'registry'] as const).find((flag) => values['no-publish'] && values[flag])
  if (idleFlag)
    throw new KitError(`--no-publish checks and publishes nothing, so --${idleFlag} would do nothing. Leave one out.`)
  const workspace = findWorkspace()
  const ownDsh = dshFromFlag(values.dsh, workspace)
  // pnpm ignores npm's variable, and whoever set it does not mean to publish anywhere else.
  const destination = values.git
    ? gitTags(workspace)
    : registry(workspace, values.registry ?? process.env.npm_config_registry ?? process.env.NPM_CONFIG_REGISTRY)
  const packages = await checkedPackages(workspace)
  const plan = await planVersions(workspace, packages)
  const isDue = await mapInParallel(plan.versions, async ({ pkg, from, to }) => {
    if (from === to && (values['no-publish'] || to === UNRELEASED)) return false
    if (values['no-publish'] || !(await destination.has(pkg, to))) return true
    if (from === to) return false
    throw new KitError(
      `${pkg.name}@${to} is already in ${destination.label}. Pull the commit of that release, or set the version in its package.json to ${to}.`,
    )
  })
  const due = plan.versions.filter((_, index) => isDue[index])
  console.log(describeRelease(plan, due))
  if (values['dry-run']) return console.log('Dry run: nothing was changed.')

  await plan.apply()
  if (!values['no-publish']) await publish(workspace, packages, due, destination, ownDsh)
  if (due.length > 0)
    console.log(
      `Commit the new versions, the changelogs and .changeset/${values.git ? ', then run: git push --tags' : '.'}`,
    )
}

async function checkedPackages(workspace: Workspace): Promise<Package[]> {
  const packages = await readPackages(workspace, packageFolders(workspace))
  const stale = await staleChangesetsProblem(workspace, packages)
  if (stale) throw new KitError(stale)
  const drift = describePlan(await planSync(workspace))
  if (drift)
    throw new KitError(
      `Nothing was released, because packages are out of step with tool.yml. Run: pnpm generate sync\n${drift}`,
    )
  const published = packages.filter((pkg) => !manifestIn(pkg.dir).private)
  await buildPackages(
    workspace,
    published.map(({ folder }) => folder),
  )
  return packages
}

function describeRelease({ versions }: VersionPlan, due: readonly PlannedVersion[]): string {
  const lines = due.flatMap(({ pkg, from, to, notes }) => [
    `${pkg.name}  ${from === to ? `${to} (versioned earlier)` : `${from} -> ${to}`}`,
    ...notes.map((note) => `    ${note.split('\n')[0]}`),
  ])
  const leftOut = versions.filter(({ hasUnreleasedChanges }) => hasUnreleasedChanges)
  const warnings = leftOut.map(
    ({ pkg }) => `${pkg.name} has changed and has no changeset. To release it, run: pnpm changeset`,
  )
  return [...(lines.length > 0 ? lines : ['Nothing to release.']), ...warnings].join('\n')
}

/** Every tarball is checked before the first one leaves. */
async function publish(
  workspace: Workspace,
  packages: readonly Package[],
  due: readonly PlannedVersion[],
  destination: Destination,
  ownDsh?: DshProgram,
): Promise<void> {
  const plugins = due.flatMap(({ pkg: { name }, to }) =>
    packages.filter((pkg) => pkg.name === name).map((pkg) => ({ pkg, to })),
  )
  await buildPackages(
    workspace,
    plugins.map(({ pkg }) => pkg.folder),
  )
  const checked = await mapInParallel(plugins, async ({ pkg, to }) => {
    const tarball = await packPackage(pkg.folder, workspace)
    await verifyTarball(pkg, tarball, ownDsh)
    console.log(`checked   ${pkg.name}@${to}`)
    return { pkg, to, tarball }
  })
  if (checked.length > 0) await testOnHosts(workspace, checked)

  using scratch = tempFolder()
  const kit = due.find(({ pkg }) => pkg.dir === workspace.root)
  const ready = [...checked, ...(kit ? [{ ...kit, tarball: await packCheckedKit(kit.pkg, scratch.path) }] : [])]
  for (const { pkg, to, tarball } of ready) console.log(`released  ${await destination.put(pkg, to, tarball)}`)
}
