// Renames or removes a package, with everything that refers to it.
import { existsSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { join, win32 } from 'node:path'
import {
  RELEASED_RECORD,
  freeChangesetPath,
  newChangeset,
  readChangesetFiles,
  redirectChangesets,
} from '../changesets.ts'
import { jsonText, readJson, readText } from '../files.ts'
import { KitError, mapOrReportAll } from '../kit-error.ts'
import { toolNameOf } from '../names.ts'
import { type Package, readPackage } from '../package.ts'
import { listIn, withItem, withWord } from '../spec/edit.ts'
import { type Workspace, packageDir, packageFolders, resolveFolder } from '../workspace.ts'
import type { Manifest } from './manifest.ts'
import { mirrorOf } from './mirror.ts'
import { writeChange } from './owned-files.ts'
import { newFolderProblem, planPackage } from './package-plan.ts'
import { type Change, type Plan, mergePlans } from './plan.ts'
import { checkRowIdsDiffer } from './row-id.ts'

const BIN = '.dsh-kit-removed'

/** A package as others know it. `pkg` is missing if its folder was deleted or moved by hand. */
interface Known {
  readonly folder: string
  readonly name: string
  readonly pkg?: Package
}

export interface Relocation {
  readonly plan: Plan
  /** What the author should know about it. */
  readonly notes: readonly string[]
}

export async function planRename(workspace: Workspace, given: string, folder: string): Promise<Relocation> {
  const found = await findKnown(workspace, given)
  // A folder that was moved by hand still has its old npm name.
  const isOnlyMoved = found.folder === folder && found.name !== found.pkg?.name
  const old: Known = isOnlyMoved ? { folder: win32.basename(found.name), name: found.name } : found
  const wasMovedByHand = !old.pkg && packageFolders(workspace).includes(folder)
  if (!old.pkg && !wasMovedByHand) throw new KitError(`Neither packages/${old.folder} nor packages/${folder} exists.`)
  const problem = wasMovedByHand ? undefined : newFolderProblem(workspace, folder)
  if (problem) throw new KitError(problem)

  const { root } = workspace
  const dir = packageDir(workspace, wasMovedByHand ? folder : old.folder)
  const version = versionIn(dir)
  const { spec } = old.pkg ?? (await readPackage(workspace, folder))
  let specText = readText(join(dir, 'tool.yml')) ?? ''
  if (spec.name === toolNameOf(old.folder)) specText = withWord(specText, 'name', toolNameOf(folder))
  // Users' settings and a plugin's stored data are kept under the row id.
  const rowId = old.pkg?.rowId ?? /- id: ['"]?([^\s'"]+)/.exec(readText(join(dir, 'cordis.patch.yml')) ?? '')?.[1]
  if (version !== UNRELEASED && rowId) specText = withWord(specText, 'inheritedRowId', rowId)

  const move: Change[] = wasMovedByHand
    ? []
    : [{ action: 'move', path: `packages/${old.folder}`, to: `packages/${folder}` }]
  const specs = { ...bundleSpecs(workspace, old.folder, folder), [folder]: specText }
  const { plan, packages } = await planOnMirror(workspace, old.folder, folder, specs)
  const renamed = packages.find((pkg) => pkg.folder === folder) as Package

  const references: Change[] = []
  const notes = [`The package is now ${renamed.name}, with the row id ${renamed.rowId}.`]
  if (renamed.name !== old.name) {
    references.push(
      ...redirectChangesets(root, old.name, renamed.name),
      ...redirectRecord(root, old.name, renamed.name),
    )
    const summary = `Renamed from ${old.name}. Remove that package before you add this one; your settings carry over.`
    if (version !== UNRELEASED)
      references.push(newChangeset(root, `rename-${folder}`, { [renamed.name]: 'minor' }, summary))
    notes.push(
      ...dependentsOf(workspace, old).map((other) => `packages/${other} depends on ${old.name}. Give it the new name.`),
    )
  }
  const changes = [...move, ...plan.changes, ...withFirstChangesetRenamed(root, references, old.folder, folder)]
  return { plan: { ...plan, changes }, notes }
}

export async function planRemoval(workspace: Workspace, given: string): Promise<Relocation> {
  const { root } = workspace
  const old = await findKnown(workspace, given, { mayBeBroken: true })
  const dependents = dependentsOf(workspace, old).map((folder) => `packages/${folder}`)
  if (dependents.length > 0)
    throw new KitError(`${old.name} is a dependency of ${dependents.join(', ')}. Remove it from there first.`)

  const specs = bundleSpecs(workspace, old.folder, undefined)
  const { plan, packages } = await planOnMirror(workspace, old.folder, undefined, specs)
  const changes = [
    ...plan.changes,
    ...redirectChangesets(root, old.name, undefined),
    ...redirectRecord(root, old.name, undefined),
  ]
  const bumps = packages.flatMap(({ folder, name }) => {
    const version = versionIn(packageDir(workspace, folder))
    return folder in specs && version !== UNRELEASED ? [[name, version.startsWith('0.') ? 'minor' : 'major']] : []
  })
  if (bumps.length > 0)
    changes.push(newChangeset(root, `remove-${old.folder}`, Object.fromEntries(bumps), `No longer holds ${old.name}.`))
  if (!existsSync(packageDir(workspace, old.folder))) return { plan: { ...plan, changes }, notes: [] }

  // The folder may hold work that git does not have.
  const kept = `${BIN}/${old.folder}-${Date.now()}`
  changes.push(...writeChange(root, `${BIN}/.gitignore`, '*\n'), {
    action: 'move',
    path: `packages/${old.folder}`,
    to: kept,
  })
  return {
    plan: { ...plan, changes },
    notes: [`Its files are in ${kept}, which git ignores. Delete that when you like.`],
  }
}

const UNRELEASED = '0.0.0'

function versionIn(dir: string): string {
  return readJson<Manifest>(join(dir, 'package.json'))?.version ?? UNRELEASED
}

async function findKnown(workspace: Workspace, given: string, { mayBeBroken = false } = {}): Promise<Known> {
  let folder: string
  try {
    folder = resolveFolder(workspace, given)
  } catch (error) {
    const gone = findGone(workspace, given)
    if (gone) return gone
    throw error
  }
  const name = readJson<Manifest>(join(packageDir(workspace, folder), 'package.json'))?.name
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
  const isMember = Object.keys(bundleSpecs(workspace, folder, undefined)).length > 0
  return name || isMember ? { folder, name: name ?? given } : undefined
}

function specTextOf(workspace: Workspace, folder: string): string {
  return readText(join(packageDir(workspace, folder), 'tool.yml')) ?? ''
}

/** The new text of each spec that lists the folder as a member. */
function bundleSpecs(workspace: Workspace, member: string, replacement: string | undefined): Record<string, string> {
  const specs = packageFolders(workspace).map((folder) => [folder, specTextOf(workspace, folder)] as const)
  const holders = specs.filter(([, text]) => listIn(text, 'members').includes(member))
  return Object.fromEntries(holders.map(([folder, text]) => [folder, withItem(text, 'members', member, replacement)]))
}

function dependentsOf(workspace: Workspace, { folder, name }: Known): string[] {
  return packageFolders(workspace).filter((other) => {
    const manifest = readJson<Manifest>(join(packageDir(workspace, other), 'package.json')) ?? {}
    const range = { ...manifest.dependencies, ...manifest.devDependencies }[name]
    return other !== folder && range?.startsWith('workspace:')
  })
}

/** The specs, and all that is emitted from them once the folder has moved or gone. Bundles of these packages follow. */
async function planOnMirror(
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
  const affected = new Set(Object.keys(specs))
  for (const folder of affected)
    for (const holder of Object.keys(bundleSpecs(standIn, folder, undefined))) affected.add(holder)

  const all = await mapOrReportAll(to === undefined ? [...affected] : packageFolders(standIn), (folder) =>
    readPackage(standIn, folder),
  )
  checkRowIdsDiffer(all)
  const packages = all.filter(({ folder }) => affected.has(folder))
  return { plan: mergePlans([{ changes: edits, keptEdits: [] }, ...packages.map((pkg) => planPackage(pkg))]), packages }
}

function redirectRecord(root: string, name: string, newName: string | undefined): Change[] {
  const { [name]: entry, ...others } = readJson<Record<string, unknown>>(join(root, RELEASED_RECORD)) ?? {}
  if (entry === undefined) return []
  return writeChange(root, RELEASED_RECORD, jsonText(newName === undefined ? others : { ...others, [newName]: entry }))
}

/** The changeset that `generate` wrote is named after the folder, and a new package of the old name would overwrite it. */
function withFirstChangesetRenamed(root: string, changes: readonly Change[], from: string, to: string): Change[] {
  const path = `.changeset/add-${from}.md`
  if (!existsSync(join(root, path))) return [...changes]
  const edit = changes.find((change) => change.path === path)
  const content = edit && 'content' in edit ? edit.content : (readText(join(root, path)) ?? '')
  const renamed: Change = { action: 'create', path: freeChangesetPath(root, `add-${to}`), content }
  return [...changes.filter((change) => change !== edit), { action: 'remove', path }, renamed]
}
