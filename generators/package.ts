import { join } from 'node:path'
import type { Description } from './description.ts'
import { readText } from './files.ts'
import type { Site } from './kind.ts'
import { KitError, mapOrReportAll } from './kit-error.ts'
import { folderNameProblem } from './names.ts'
import { type Additions, describeAdditions } from './spec/additions.ts'
import { withBrowserHalf } from './spec/browser-half.ts'
import type { BaseSpec } from './spec/fields.ts'
import { type Listing, describeListing } from './spec/listing.ts'
import { parseSpec } from './spec/parse.ts'
import type { SpecPath } from './spec/source.ts'
import { type Workspace, packageDir } from './workspace.ts'

/** One folder under packages/, with its spec read, checked and described. */
export interface Package extends Omit<Description, keyof Additions>, Additions {
  readonly spec: BaseSpec
  readonly workspace: Workspace
  readonly folder: string
  readonly dir: string
  /** The npm name. */
  readonly name: string
  /** The id of its row in a profile. The prefix keeps it clear of the host's own rows. */
  readonly rowId: string
  readonly listing: Listing
  /** An error that points at a line of the spec. */
  readonly errorAt: (path: SpecPath, message: string) => KitError
}

export async function parsePackage(
  workspace: Workspace,
  folder: string,
  specText: string,
  bundles: Site['bundles'] = [],
  newFiles: Readonly<Record<string, string>> = {},
): Promise<Package> {
  const { kind, spec, source } = await parseSpec(`packages/${folder}/tool.yml`, specText, workspace)
  const problem = folderNameProblem(folder)
  if (problem) throw new KitError(`packages/${folder}: ${problem}`)
  const site: Site = {
    source,
    workspace,
    folder,
    dir: packageDir(workspace, folder),
    bundles,
    pathOf: (path) => path,
    readText: (path) => (Object.hasOwn(newFiles, path) ? newFiles[path] : readText(join(site.dir, path))),
    readMember: (member) => readPackage(workspace, member, [...bundles, folder]),
  }
  const description = await kind.describe(spec, site)
  const listing = describeListing(spec, site)
  const additions = describeAdditions(spec, description, site)
  source.finish()
  const whole = withBrowserHalf(description, spec.browser, additions.page !== undefined)
  return {
    ...whole,
    ...additions,
    files: [...whole.files, ...additions.files],
    spec,
    workspace,
    folder,
    dir: site.dir,
    name: spec.package ?? `${workspace.scope}/${folder}`,
    rowId: spec.inheritedRowId ?? `${workspace.scope.slice(1)}-${folder}`,
    listing,
    errorAt: (path, message) => source.errorAt(path, message),
  }
}

export async function readPackage(workspace: Workspace, folder: string, bundles?: Site['bundles']): Promise<Package> {
  const text = readText(join(packageDir(workspace, folder), 'tool.yml'))
  if (text === undefined)
    throw new KitError(`packages/${folder}/tool.yml does not exist. Make it with: pnpm generate tool ${folder}`)
  return parsePackage(workspace, folder, text, bundles)
}

/** Reports the problems of all of them at once. */
export function readPackages(workspace: Workspace, folders: readonly string[]): Promise<Package[]> {
  return mapOrReportAll(folders, (folder) => readPackage(workspace, folder))
}

/** The folders of a bundle's members. Any other package has none. */
export function memberFolders({ spec }: Package): readonly string[] {
  return spec.kind === 'bundle' ? (spec as BaseSpec & { members: string[] }).members : []
}
