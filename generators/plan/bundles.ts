// Which bundles hold a package. It reads only the text of their specs, so a broken one is no obstacle.
import { join } from 'node:path'
import { readText } from '../files.ts'
import { listIn, withItem } from '../spec/edit.ts'
import { type Workspace, packageDir, packageFolders } from '../workspace.ts'

export function specTextOf(workspace: Workspace, folder: string): string {
  return readText(join(packageDir(workspace, folder), 'tool.yml')) ?? ''
}

export function bundlesOf(workspace: Workspace, member: string): string[] {
  return packageFolders(workspace).filter((folder) => listIn(specTextOf(workspace, folder), 'members').includes(member))
}

/** The folders, and every bundle that holds one of them at any depth. */
export function withTheirBundles(workspace: Workspace, folders: readonly string[]): string[] {
  const all = new Set(folders)
  for (const folder of all) for (const bundle of bundlesOf(workspace, folder)) all.add(bundle)
  return [...all]
}

/** The new text of each spec that lists the member, by folder. Without a replacement, the member is left out. */
export function bundleSpecs(workspace: Workspace, member: string, replacement?: string): Record<string, string> {
  const edited = (folder: string): string => withItem(specTextOf(workspace, folder), 'members', member, replacement)
  return Object.fromEntries(bundlesOf(workspace, member).map((folder) => [folder, edited(folder)]))
}
