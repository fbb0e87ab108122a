// What renaming and removing a package share.
import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join, win32 } from 'node:path'
import { RELEASED_RECORD, readChangesetFiles, redirectChangesets } from '../changesets.ts'
import { jsonText, readJson } from '../files.ts'
import { type Package, readPackage, readPackages } from '../package.ts'
import { type Workspace, packageDir, packageFolders, resolveFolder } from '../workspace.ts'
import { bundlesOf, withTheirBundles } from './bundles.ts'
import { UNRELEASED, manifestIn } from './manifest.ts'
import { mirrorOf } from './mirror.ts'
import { writeChange } from './owned-files.ts'
import { planPackage } from './package-plan.ts'
import { type Change, type Plan, mergePlans } from './plan.ts'
import { checkRowIdsDiffer } from './row-id.ts'

/** A package as others know it. `pkg` is missing if its folder was deleted or moved by hand. */
export interface Known {
  readonly folder: string
  readonly name: string
  readonly pkg?: Package
}

export interface Relocation {
  readonly plan: Plan
  /** What the author should know about it. */
  readonly notes: readonly string[]
}

export function versionIn(dir: string): string {
  return manifestIn(dir).version ?? UNRELEASED
}

export async function findKnown(workspace: Workspace, given: string, { mayBeBroken = false } = {}): Promise<Known> {
  let folder: string
  try {
    folder = resolveFolder(workspace, given)
  } catch (error) {
    const gone = findGone(workspace, given)
    if (gone) return gone
    throw error
  }
  const name = manifestIn(packageDir(workspace, folder)).name
  if (mayBeBroken && name) return { folder, name }
  const pkg = await readPackage(workspace, folder)
  return { folder, name: name ?? pkg.name, pkg }
}

/** A package that only changesets, bundles or the record of releases still name. */
function findGone(workspace: Workspace, given: string): Known | undefined {
  const folder = win32.basename(given)
  const released = readJson<object>(join(workspace.root, RELEASED_RECORD))
  const names = [released, ...readChangesetFiles(workspace.root).map(({ bumps }) => bumps)].flatMap((table) =>
    Object.keys(table ?? {}),
  )
  const name = [given, `${workspace.scope}/${folder}`].find((candidate) => names.includes(candidate))
  const isMember = bundlesOf(workspace, folder).length > 0
  return name || isMember ? { folder, name: name ?? given } : undefined
}

export function dependentsOf(workspace: Workspace, { folder, name }: Known): string[] {
  return packageFolders(workspace).filter((other) => {
    const manifest = manifestIn(packageDir(workspace, other))
    const range = { ...manifest.dependencies, ...manifest.devDependencies }[name]
    return other !== folder && range?.startsWith('workspace:')
  })
}

/** The specs, and all that is emitted from them once the folder has moved or gone. Bundles of these packages follow. */
export async function planOnMirror(
  workspace: Workspace,
  from: string,
  to: string | undefined,
  specs: Readonly<Record<string, string>>,
): Promise<{ plan: Plan; packages: Package[] }> {
  using mirror = mirrorOf(
    workspace.root,
    [from, ...Object.keys(specs)].map((folder) => `packages/${folder}`),
  )
  const standIn = { ...workspace, root: mirror.path }
  const oldDir = packageDir(standIn, from)
  if (to !== undefined && !existsSync(packageDir(standIn, to))) renameSync(oldDir, packageDir(standIn, to))
  else rmSync(oldDir, { recursive: true, force: true })

  const edits = Object.entries(specs).flatMap(([folder, text]) =>
    writeChange(mirror.path, `packages/${folder}/tool.yml`, text),
  )
  for (const [folder, text] of Object.entries(specs)) writeFileSync(join(packageDir(standIn, folder), 'tool.yml'), text)
  const affected = withTheirBundles(standIn, Object.keys(specs))
  // A new name must not clash with the row id of any other package.
  const toRead = to === undefined ? affected : packageFolders(standIn)
  const all = await readPackages(standIn, toRead)
  checkRowIdsDiffer(all)
  const packages = all.filter(({ folder }) => affected.includes(folder))
  return { plan: mergePlans([{ changes: edits, keptEdits: [] }, ...packages.map((pkg) => planPackage(pkg))]), packages }
}

/** Gives a package's changesets and its record of releases to a new name. Without one, they are dropped. */
export function redirectReleases(root: string, name: string, newName: string | undefined): Change[] {
  const changesets = redirectChangesets(root, new Map([[name, newName]]))
  const { [name]: entry, ...others } = readJson<Record<string, unknown>>(join(root, RELEASED_RECORD)) ?? {}
  if (entry === undefined) return changesets
  const record = newName === undefined ? others : { ...others, [newName]: entry }
  return [...changesets, ...writeChange(root, RELEASED_RECORD, jsonText(record))]
}
