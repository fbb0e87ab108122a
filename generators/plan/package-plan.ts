import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { freeChangesetPath } from '../changesets.ts'
import { jsonText } from '../files.ts'
import { kindNames } from '../kind.ts'
import { KitError } from '../kit-error.ts'
import { folderNameProblem } from '../names.ts'
import { type Package, parsePackage } from '../package.ts'
import { renderFiles } from '../render/package-files.ts'
import { render } from '../render/template.ts'
import { FORMAT_VERSION } from '../spec/fields.ts'
import { type Workspace, packageDir } from '../workspace.ts'
import { inheritedKeys } from './inherited.ts'
import { manifestIn, mergeManifest } from './manifest.ts'
import { planOwnedFiles, readLedger, writeChange } from './owned-files.ts'
import { type Change, type Plan, mergePlans } from './plan.ts'
import { README, planReadme } from './readme.ts'
import { type Repository, remoteRepository } from './repository.ts'
import { checkRowId } from './row-id.ts'
import { checkRows } from './rows.ts'
import { checkSettingKeys, settingDigests } from './setting-keys.ts'

export interface NewPackage {
  readonly folder: string
  readonly spec: { readonly kind: string; readonly name: string; readonly description: string }
  /** The author's files, in place of the kind's starters. */
  readonly files?: Readonly<Record<string, string>>
}

export interface PlanOptions {
  /** Whether to overwrite hand edits of emitted files. */
  readonly force?: boolean
  /** For a package that has no repository yet. A check leaves it out, so that every clone gives the same answer. */
  readonly remote?: Repository
}

/** Brings one package in step with its spec. */
export function planPackage(
  pkg: Package,
  { force = false, remote }: PlanOptions = {},
  authorFiles: NewPackage['files'] = {},
): Plan {
  const { root } = pkg.workspace
  const folder = `packages/${pkg.folder}`
  checkRowId(pkg)
  const { starter = [], emitted = [] } = Object.groupBy([...pkg.files, ...pkg.listing.files], (file) =>
    file.isStarter ? 'starter' : 'emitted',
  )
  const missing = starter.filter(({ path }) => !existsSync(join(pkg.dir, path)))
  const starters = Object.entries({ ...(missing.length > 0 && renderFiles(pkg, missing)), ...authorFiles }).map(
    ([name, content]): Change => ({ action: 'create', path: `${folder}/${name}`, content }),
  )

  const existing = manifestIn(pkg.dir)
  checkRows(pkg, existing)
  const inherited = inheritedKeys(pkg, existing, remote)
  const manifestText = jsonText({ ...mergeManifest(pkg, existing), ...inherited.keys })
  const manifest = isDeepStrictEqual(JSON.parse(manifestText), existing)
    ? []
    : writeChange(root, `${folder}/package.json`, manifestText)

  const rows = [{ insert: [{ id: pkg.rowId, name: pkg.name }] }, ...pkg.spec.rows]
  const patch = { path: 'cordis.patch.yml', template: 'shared/cordis.patch.yml', data: { rows } }
  const { [README]: readmeText, ...texts } = renderFiles(pkg, [...emitted, patch])
  const ledger = readLedger(pkg.dir)
  if (!force) checkSettingKeys(pkg, existing, ledger)
  const readme = readmeText === undefined ? undefined : planReadme(root, folder, readmeText, ledger, force)
  const { [README]: _readme, ...others } = ledger
  const owned = planOwnedFiles(
    root,
    folder,
    texts,
    force,
    { ...inherited.digests, ...readme?.entries, ...settingDigests(pkg) },
    readme ? others : ledger,
  )
  const notices = owned.changes.length > 0 ? pkg.notices?.map((notice) => `${folder}: ${notice}`) : undefined
  return mergePlans([
    { changes: [...starters, ...manifest], keptEdits: [], notices },
    ...(readme ? [readme.plan] : []),
    owned,
  ])
}

export function newFolderProblem(workspace: Workspace, folder: string): string | undefined {
  const exists = (): boolean => existsSync(packageDir(workspace, folder))
  const taken = `packages/${folder} already exists. Choose another name, or edit its tool.yml and run: pnpm generate sync`
  return folderNameProblem(folder) ?? (exists() ? taken : undefined)
}

/** A new package goes through the text of its spec, so that it is checked as one written by hand would be. */
export async function planNewPackage(workspace: Workspace, { folder, spec, files }: NewPackage): Promise<Plan> {
  const problem = newFolderProblem(workspace, folder)
  if (problem) throw new KitError(problem)
  // Editors have no schema for a workspace's own kind.
  const hasSchema = kindNames().includes(spec.kind)
  const specText = render('shared/tool.yml', { hasSchema, spec: { formatVersion: FORMAT_VERSION, ...spec } }, workspace)
  const pkg = await parsePackage(workspace, folder, specText, [], files)
  const { changes, notices } = planPackage(
    pkg,
    { remote: remoteRepository(workspace.root) },
    { 'tool.yml': specText, ...files },
  )
  return { changes: [...changes, ...firstChangeset(pkg)], keptEdits: [], notices }
}

function firstChangeset({ workspace, folder, name }: Package): Change[] {
  const content = render('shared/changeset.md', { bumps: { [name]: 'minor' } }, workspace)
  // It is there already if the package's folder was deleted by hand. Any other file of that name is the author's.
  if (writeChange(workspace.root, `.changeset/add-${folder}.md`, content).length === 0) return []
  return [{ action: 'create', path: freeChangesetPath(workspace.root, `add-${folder}`), content }]
}
