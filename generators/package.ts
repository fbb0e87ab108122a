import { join } from 'node:path'
import { readText } from './files.ts'
import { KitError } from './kit-error.ts'
import { folderNameProblem } from './names.ts'
import type { BaseSpec } from './spec/fields.ts'
import { type ParsedSpec, parseSpec } from './spec/parse.ts'
import { type Workspace, packageDir } from './workspace.ts'

/** One folder under packages/, with its spec read and checked. */
export interface Package<Spec extends BaseSpec = BaseSpec> extends ParsedSpec {
  readonly spec: Spec
  readonly workspace: Workspace
  readonly folder: string
  readonly dir: string
  /** The npm name. */
  readonly name: string
  /** The id of its row in a profile. The prefix keeps it clear of the host's own rows. */
  readonly rowId: string
  /** Reads another package of its workspace. A kind is handed this, because reading a package loads kinds. */
  readSibling(folder: string): Promise<Package>
}

export async function parsePackage(workspace: Workspace, folder: string, specText: string): Promise<Package> {
  const parsed = await parseSpec(`packages/${folder}/tool.yml`, specText)
  const problem = folderNameProblem(folder)
  if (problem) throw new KitError(`packages/${folder}: ${problem}`)
  const rowId = parsed.spec.inheritedRowId ?? `${workspace.scope.slice(1)}-${folder}`
  return {
    ...parsed,
    workspace,
    folder,
    dir: packageDir(workspace, folder),
    name: `${workspace.scope}/${folder}`,
    rowId,
    readSibling: (other) => readPackage(workspace, other),
  }
}

export async function readPackage(workspace: Workspace, folder: string): Promise<Package> {
  const text = readText(join(packageDir(workspace, folder), 'tool.yml'))
  if (text === undefined)
    throw new KitError(`packages/${folder}/tool.yml does not exist. Make it with: pnpm generate tool ${folder}`)
  return parsePackage(workspace, folder, text)
}
